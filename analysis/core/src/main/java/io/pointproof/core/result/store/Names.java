package io.pointproof.core.result.store;

import io.pointproof.core.ir.Member;
import org.jspecify.annotations.Nullable;

/** The certificate's strings and members, each decoded once. Threads may race to decode one, with equal results. */
public final class Names {
    private final LineTable nameLines;
    private final LineTable memberLines;
    private final @Nullable String[] names;
    private final @Nullable Member[] members;

    Names(LineTable nameLines, LineTable memberLines) {
        this.nameLines = nameLines;
        this.memberLines = memberLines;
        names = new String[nameLines.count()];
        members = new Member[memberLines.count()];
    }

    public String name(int id) {
        String name = names[nameLines.checked(id)];
        if (name == null) {
            name = nameLines.cursor(id).string();
            names[id] = name;
        }
        return name;
    }

    /** The name, or null for the id -1. */
    public @Nullable String optional(int id) {
        return id < 0 ? null : name(id);
    }

    public Member member(int id) {
        Member member = members[memberLines.checked(id)];
        if (member == null) {
            LineCursor line = memberLines.cursor(id).open();
            member = new Member(name(line.next()), name(line.next()), name(line.next()));
            members[id] = member;
        }
        return member;
    }
}
