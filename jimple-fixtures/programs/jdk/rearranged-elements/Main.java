// What a HashMap's tree bins and the sorts do with the program's objects.
import java.util.*;

public class Main {
    /** All collide, so a map keeps them in a tree. Each tells when it is the receiver of a comparison. */
    static class Key implements Comparable<Key> {
        final int rank;
        // Set from outside: a shared constructor would give every key the same values.
        Runnable compared;

        Key(int rank) {
            this.rank = rank;
        }

        @Override public int hashCode() { return 0; }
        @Override public boolean equals(Object other) { return other instanceof Key key && key.rank == rank; }
        public int compareTo(Key other) { compared.run(); return Integer.compare(rank, other.rank); }
    }

    /** The same, for keys that only a sort sees. */
    static class Card implements Comparable<Card> {
        public int compareTo(Card other) { hitNaturalOrder(); other.asOperand(); return 0; }
        void asOperand() { hitOperandOfNaturalOrder(); }
    }

    static class Sheet {
        void asOperand() { hitOperandOfComparator(); }
    }

    static class Parcel {
        void open() { hitValuePutIntoTree(); }
    }

    static class Unused {
        void open() { missValueOfNoMap(); }
    }

    static void fill(Map<Key, Object> map) {
        for (int rank = 0; rank < 100; rank++) {
            Key stored = new Key(rank);
            stored.compared = Main::hitStoredKey;
            map.put(stored, "");
        }
    }

    public static void main(String[] args) {
        new Unused();
        Map<Key, Object> plain = new HashMap<>();
        fill(plain);
        Key sought = new Key(-1);
        sought.compared = Main::hitSoughtKey;
        plain.get(sought);
        Key removed = new Key(-2);
        removed.compared = Main::hitRemovedKey;
        plain.remove(removed);
        Key absent = new Key(-3);
        absent.compared = Main::hitAbsentKey;
        plain.computeIfPresent(absent, (key, value) -> value);
        Key merged = new Key(-4);
        merged.compared = Main::hitMergedKey;
        plain.merge(merged, "", (old, given) -> old);

        Map<Key, Object> linked = new LinkedHashMap<>();
        fill(linked);
        Parcel parcel = new Parcel();
        Key late = new Key(-5);
        late.compared = Main::hitLateKey;
        linked.put(late, parcel);
        for (Map.Entry<Key, Object> entry : linked.entrySet()) {
            if (entry.getValue() instanceof Parcel found) {
                found.open(); // may-alias found parcel
            } else if (entry.getValue() instanceof Unused unused) {
                unused.open();
            }
        }

        Arrays.sort(new Card[] {new Card(), new Card()});
        new ArrayList<>(List.of(new Sheet(), new Sheet())).sort((left, right) -> { right.asOperand(); return 0; });
        Random random = new Random(1);
        Integer[] many = new Integer[5000];
        Arrays.fill(many, 0);
        try {
            for (int attempt = 0; attempt < 100; attempt++) {
                Arrays.sort(many, (left, right) -> random.nextInt(3) - 1);
            }
        } catch (IllegalArgumentException inconsistent) {
            hitInconsistentOrder(); // points-to inconsistent including IllegalArgumentException
        }
    }

    static final Set<String> said = new TreeSet<>();

    static void say(String name) {
        if (said.add(name)) {
            System.out.println(name);
        }
    }

    static void hitStoredKey() { say("hitStoredKey"); }
    static void hitSoughtKey() { say("hitSoughtKey"); }
    static void hitRemovedKey() { say("hitRemovedKey"); }
    static void hitAbsentKey() { say("hitAbsentKey"); }
    static void hitMergedKey() { say("hitMergedKey"); }
    static void hitLateKey() { say("hitLateKey"); }
    static void hitValuePutIntoTree() { say("hitValuePutIntoTree"); }
    static void hitNaturalOrder() { say("hitNaturalOrder"); }
    static void hitOperandOfNaturalOrder() { say("hitOperandOfNaturalOrder"); }
    static void hitOperandOfComparator() { say("hitOperandOfComparator"); }
    static void hitInconsistentOrder() { say("hitInconsistentOrder"); }
    static void missValueOfNoMap() { say("missValueOfNoMap"); }
}
