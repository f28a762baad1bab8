package io.pointproof.checker.closure;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.link.ObjectTypes;
import io.pointproof.checker.link.Program;
import io.pointproof.checker.read.Certificate;
import io.pointproof.checker.read.Certificate.Site;
import io.pointproof.checker.read.Limits;
import io.pointproof.checker.read.Manifest;
import io.pointproof.checker.read.Member;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What all threads of the closure pass share. */
public record Closure(
        Program program,
        ObjectTypes types,
        Cells cells,
        Dispatcher dispatcher,
        OpaqueCasts casts,
        Metaobjects metaobjects,
        Set<List<Object>> blindSpots,
        Map<Long, Site> sites,
        BitSet withSites) {

    public static Closure of(Program program) {
        ObjectTypes types = new ObjectTypes(program.certificate().objects, program.hierarchy());
        Set<List<Object>> spots = new HashSet<>();
        Set<Long> blindPlaces = new HashSet<>();
        for (Manifest.BlindSpot spot : program.manifest().blindSpots()) {
            spots.add(List.of(spot.cause(), spot.subject(), spot.method()));
            blindPlaces.add(place(spot.method(), spot.statement()));
        }
        Map<Long, Site> sites = new HashMap<>();
        BitSet withSites = new BitSet();
        for (Site site : program.certificate().sites) {
            withSites.set(site.method());
            program.certificate().checkMethod(site.method(), method -> {
                long place = place(method, site.statement());
                require(program.certificate().isCall(method, site.statement()), "a site is not a call");
                require(sites.put(place, site) == null, "a site is listed twice");
                require(!site.blind() || blindPlaces.contains(place), "a site is blind, and has no blind spot");
            });
        }
        return new Closure(
                program,
                types,
                new Cells(program, types),
                new Dispatcher(program, types),
                new OpaqueCasts(program, types),
                new Metaobjects(program.certificate(), types),
                spots,
                sites,
                withSites);
    }

    private static long place(int method, int statement) {
        return method * (Limits.ELEMENTS + 1L) + statement;
    }

    public Certificate certificate() {
        return program.certificate();
    }

    @Nullable
    Site site(int method, int statement) {
        return withSites.get(method) ? sites.get(place(method, statement)) : null;
    }

    /** The id of a method that must be reachable. Each that is listed has an instance. */
    int reachable(Member method) {
        int id = certificate().methodId(method);
        require(id >= 0, "%s is not among the reachable methods", method);
        return id;
    }

    public void requireBlindSpot(String cause, String subject, int method) {
        require(
                blindSpots.contains(List.of(cause, subject, method)),
                "the blind spot %s %s is not listed",
                cause,
                subject);
    }
}
