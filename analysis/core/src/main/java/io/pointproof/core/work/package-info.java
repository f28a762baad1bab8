/** Work on another thread. It knows nothing of the analysis, so any part may use it. */
@NullMarked
package io.pointproof.core.work;

import org.jspecify.annotations.NullMarked;
