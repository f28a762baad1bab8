package io.pointproof.core.certificate;

import io.pointproof.core.ir.Member;
import io.pointproof.core.json.LineFile;
import io.pointproof.core.json.PlainLines;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers the names and the members, as they are first used. */
final class Symbols {
    private static final int NONE = -1;

    private final Object2IntOpenHashMap<String> nameIds = new Object2IntOpenHashMap<>(1 << 13);
    private final Object2IntOpenHashMap<Member> memberIds = new Object2IntOpenHashMap<>(1 << 13);
    private final List<String> names = new ArrayList<>();
    private final IntArrayList memberParts = new IntArrayList();

    Symbols() {
        nameIds.defaultReturnValue(NONE);
        memberIds.defaultReturnValue(NONE);
    }

    int name(@Nullable String name) {
        if (name == null) {
            return NONE;
        }
        int id = nameIds.putIfAbsent(name, names.size());
        if (id == NONE) {
            names.add(name);
            return names.size() - 1;
        }
        return id;
    }

    int member(Member member) {
        int id = memberIds.putIfAbsent(member, memberIds.size());
        if (id == NONE) {
            memberParts.add(name(member.owner()));
            memberParts.add(name(member.name()));
            memberParts.add(name(member.descriptor()));
            return memberIds.size() - 1;
        }
        return id;
    }

    void writeNames(LineFile file) throws IOException {
        for (String name : names) {
            file.out.writeString(name);
            file.endLine();
        }
    }

    void writeMembers(PlainLines out) throws IOException {
        for (int i = 0; i < memberParts.size(); i += 3) {
            out.openArray().number(memberParts.getInt(i)).number(memberParts.getInt(i + 1));
            out.number(memberParts.getInt(i + 2)).closeArray().endLine();
        }
    }
}
