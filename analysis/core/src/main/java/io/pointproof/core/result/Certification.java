package io.pointproof.core.result;

import io.pointproof.core.result.store.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * What the checker made of the certificate, as its bytes are now.
 *
 * @param detail a clause that completes "because"
 * @param manifestSha256 identifies the certificate
 * @param trusted what an accepting checker had to believe
 */
public record Certification(State state, String detail, String manifestSha256, List<String> trusted) {
    private static final int VERDICT_FORMAT = 1;

    /** Only the first certifies anything. */
    public enum State {
        ACCEPTED,
        REJECTED,
        UNCHECKED,
        /** The certificate is not the one that was checked. */
        CHANGED
    }

    public boolean accepted() {
        return state == State.ACCEPTED;
    }

    static Certification read(Path verdictFile, String hash, BooleanSupplier intact) {
        if (!Files.exists(verdictFile)) {
            return new Certification(
                    State.UNCHECKED, "the certificate is unchecked (run pointproof verify)", hash, List.of());
        }
        Json verdict = Json.read(verdictFile);
        if (verdict.get("format").integer() != VERDICT_FORMAT) {
            return new Certification(
                    State.UNCHECKED,
                    "another version of Pointproof checked the certificate (run pointproof verify)",
                    hash,
                    List.of());
        }
        if (!verdict.get("accepted").isTrue()) {
            String detail = "the checker rejected the certificate: "
                    + verdict.get("message").text();
            return new Certification(State.REJECTED, detail, hash, List.of());
        }
        if (!hash.equals(verdict.get("manifestSha256").text()) || !intact.getAsBoolean()) {
            String detail = "the certificate has changed since it was checked (run pointproof verify)";
            return new Certification(State.CHANGED, detail, hash, List.of());
        }
        return new Certification(
                State.ACCEPTED,
                "the checker accepted the certificate",
                hash,
                verdict.get("trusted").map(Json::text));
    }
}
