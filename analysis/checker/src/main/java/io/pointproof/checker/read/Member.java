package io.pointproof.checker.read;

import static io.pointproof.checker.Rejection.require;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** A field or a method, as it is named. */
public final class Member {
    /** The owner of what belongs to no class. */
    public static final String VM = "<vm>";

    public static final Member ELEMENTS = vmField("[]");
    public static final Member ALL_CELLS = vmField("*");
    public static final Member EXPOSED_CELLS = vmField("+");
    public static final Member THROWN = vmField("thrown");
    public static final Member ESCAPED = vmField("escaped");

    private final String owner;
    private final String name;
    private final String descriptor;

    /** Kept, unlike a record's, because members are looked up millions of times. */
    private final int hash;

    // Threads may race to fill this, with equal immutable values.
    private @Nullable Signature signature;

    /** A descriptor's parts. A field has a result alone. */
    public record Signature(List<Type> parameters, Type result) {
        public static Signature of(String descriptor) {
            return descriptor.startsWith("(")
                    ? new Signature(List.of(Type.getArgumentTypes(descriptor)), Type.getReturnType(descriptor))
                    : new Signature(List.of(), Type.getType(descriptor));
        }
    }

    public Member(String owner, String name, String descriptor) {
        this.owner = owner;
        this.name = name;
        this.descriptor = descriptor;
        this.hash = (owner.hashCode() * 31 + name.hashCode()) * 31 + descriptor.hashCode();
    }

    public String owner() {
        return owner;
    }

    public String name() {
        return name;
    }

    public String descriptor() {
        return descriptor;
    }

    public static Member vmField(String name) {
        return new Member(VM, name, "Ljava/lang/Object;");
    }

    /** Reads {@code Owner.name:descriptor}. */
    public static Member parse(String text) {
        int dot = text.indexOf('.');
        int colon = text.indexOf(text.contains(":(") ? ":(" : ":", dot + 1);
        require(dot > 0 && colon > dot, "%s is not a member", text);
        return new Member(text.substring(0, dot), text.substring(dot + 1, colon), text.substring(colon + 1));
    }

    public Signature signature() {
        Signature known = signature;
        if (known == null) {
            known = Signature.of(descriptor);
            signature = known;
        }
        return known;
    }

    public boolean is(String someOwner, String someName, String someDescriptor) {
        return name.equals(someName) && owner.equals(someOwner) && descriptor.equals(someDescriptor);
    }

    public boolean isMethod() {
        return !descriptor.isEmpty() && descriptor.charAt(0) == '(';
    }

    public boolean isInitialiser() {
        return name.equals("<clinit>");
    }

    public boolean isOfVm() {
        return owner.equals(VM);
    }

    public Member in(String otherOwner) {
        return new Member(otherOwner, name, descriptor);
    }

    /** The type of a field or of a method's result, or null unless that is a reference. */
    public @Nullable String referenceType() {
        return TypeNames.reference(signature().result);
    }

    /** The types of the parameters that are references, without the receiver. */
    public List<String> referenceParameters() {
        List<String> types = new ArrayList<>();
        for (Type parameter : signature().parameters) {
            if (TypeNames.isReference(parameter)) {
                types.add(parameter.getInternalName());
            }
        }
        return types;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Member that && hash == that.hash && is(that.owner, that.name, that.descriptor));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return owner + '.' + name + ':' + descriptor;
    }
}
