package io.pointproof.checker.closure;

import io.pointproof.checker.link.ObjectTypes;
import io.pointproof.checker.link.ObjectTypes.Filter;
import io.pointproof.checker.read.Body;
import io.pointproof.checker.read.Certificate.Instance;
import io.pointproof.checker.read.IdSet;
import io.pointproof.checker.read.Member;
import io.pointproof.checker.read.Statement;
import io.pointproof.checker.read.Statement.Op;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The closure rule for exceptions, for one thread. */
final class Raising {
    /**
     * Where what a statement raises must arrive.
     *
     * @param id equal for equal routes
     * @param caught the set of each handler's catch
     * @param uncaught the instance's {@code throws}; null in a generated method, where every catch takes everything
     */
    record Route(
            int id,
            List<Filter> types,
            List<IdSet> caught,
            @Nullable IdSet uncaught) {}

    /** What the VM throws by itself, and whatever else was left to it. It may arrive at any handler. */
    final IdSet thrown;

    private final ObjectTypes types;
    private final Facts facts;
    private final int sets;
    private final Map<List<Object>, Route> routes = new HashMap<>();

    Raising(Closure closure, Facts facts) {
        this.types = closure.types();
        this.facts = facts;
        this.sets = closure.certificate().sets.size();
        this.thrown = closure.certificate().staticCell(Member.THROWN);
    }

    /** The route through a block's handlers, which may be none. */
    Route through(Body body, List<Body.Handler> handlers, Instance instance) {
        if (handlers.isEmpty()) {
            return out(instance.thrown());
        }
        List<Filter> filters = new ArrayList<>();
        List<IdSet> caught = new ArrayList<>();
        for (Body.Handler handler : handlers) {
            filters.add(types.by(handler.type()));
            caught.add(instance.pt(body.caughtBy(handler)));
        }
        return intern(filters, caught, instance.thrown());
    }

    Route ofUnhandledCall(Body body, Instance instance) {
        if (!body.isGenerated()) {
            return out(instance.thrown());
        }
        List<IdSet> caught = new ArrayList<>();
        for (Statement statement : body.statements()) {
            if (statement.op == Op.CATCH) {
                caught.add(instance.pt(statement.result));
            }
        }
        return intern(
                Collections.nCopies(caught.size(), types.any), caught, caught.isEmpty() ? instance.thrown() : null);
    }

    private Route intern(List<Filter> filters, List<IdSet> caught, @Nullable IdSet uncaught) {
        List<Object> key = new ArrayList<>(filters);
        key.addAll(caught);
        key.add(uncaught == null ? -1 : uncaught.id);
        Route route = routes.get(key);
        if (route == null) {
            route = new Route(sets + routes.size(), filters, caught, uncaught);
            routes.put(key, route);
        }
        return route;
    }

    /** The route past no handler, which has the id of its set. */
    private static Route out(IdSet uncaught) {
        return new Route(uncaught.id, List.of(), List.of(), uncaught);
    }

    void throwing(IdSet objects, Body body, List<Body.Handler> handlers, Instance instance) {
        raise(types.by("java/lang/Throwable").narrow(objects), through(body, handlers, instance));
    }

    void raise(IdSet objects, Route route) {
        if (objects.isEmpty() || !facts.isNew(Facts.Sort.RAISE, objects.id, route.id(), 0)) {
            return;
        }
        IdSet uncaught = route.uncaught();
        IdSet rest = objects;
        for (int i = 0; i < route.types().size(); i++) {
            IdSet passing = route.types().get(i).narrow(rest);
            facts.within(passing, route.caught().get(i), types.any, "a handler's catch");
            rest = uncaught == null ? rest : rest.minus(passing);
        }
        if (uncaught != null) {
            facts.within(rest.minus(uncaught), thrown, types.any, "what the method throws");
        }
    }
}
