package io.pointproof.core.ir;

/** A field or method as an instruction names it, before resolution. */
public final class Member {
    /** The owner of generated methods and fields that belong to no class. */
    public static final String VM = "<vm>";

    /** The elements of an array. */
    public static final Member ELEMENT = new Member(VM, "[]", Types.OBJECT_DESCRIPTOR);

    /** Every reference field and element of an object. Only generated methods use it. */
    public static final Member ANY_FIELD = new Member(VM, "*", Types.OBJECT_DESCRIPTOR);

    /** Every field and element that code outside a library can touch. Only generated methods use it. */
    public static final Member SHARED_FIELD = new Member(VM, "+", Types.OBJECT_DESCRIPTOR);

    private final String owner;
    private final String name;
    private final String descriptor;

    /** Kept, unlike a record's, because members are looked up millions of times. */
    private final int hash;

    public Member(String owner, String name, String descriptor) {
        this.owner = owner;
        this.name = name;
        this.descriptor = descriptor;
        this.hash = (owner.hashCode() * 31 + name.hashCode()) * 31 + descriptor.hashCode();
    }

    /** An internal class name such as {@code java/lang/String}, or an array descriptor. */
    public String owner() {
        return owner;
    }

    public String name() {
        return name;
    }

    public String descriptor() {
        return descriptor;
    }

    /** Reads the form that {@link #toString} writes. */
    public static Member parse(String text) {
        int dot = text.indexOf('.');
        // A method's name may hold a colon, as an obfuscated one's can.
        int parameters = text.indexOf(":(", dot);
        int colon = parameters < 0 ? text.indexOf(':', dot) : parameters;
        return new Member(text.substring(0, dot), text.substring(dot + 1, colon), text.substring(colon + 1));
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Member that
                        && hash == that.hash
                        && name.equals(that.name)
                        && owner.equals(that.owner)
                        && descriptor.equals(that.descriptor));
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
