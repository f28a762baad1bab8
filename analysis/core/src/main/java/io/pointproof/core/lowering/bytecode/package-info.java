/** Cuts a method's bytecode into slices, and has SootUp give the Jimple of each. */
@NullMarked
package io.pointproof.core.lowering.bytecode;

import org.jspecify.annotations.NullMarked;
