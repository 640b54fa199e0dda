package fairmark;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Answers the requests that harness/languages/driver.ts describes. One of these is one script. */
public final class Driver {
    /** Enough for a walk of a few hundred nodes inside another, and used up by an endless one in milliseconds. */
    private static final long READ_BUDGET = 1_000_000;
    private static final long TURN_BUDGET = 20_000_000;
    /** A function may have real work to do. This many turns or reads take a few seconds. */
    private static final long FUNCTION_BUDGET = 1_000_000_000;
    private static final int MOST_RECORDED = 200_000;
    private static final int MOST_PRINTED = 4096;
    private static final List<String> NOTHING = List.of("xnothing");

    private final Map<String, String> binaryNames;
    private final StudentClasses loader;
    private final Handles handles = new Handles();
    private final Heap heap = new Heap();
    private final List<Integer> touched = new ArrayList<>();
    private final Printed printed = new Printed();

    Driver(Path classes, Map<String, String> binaryNames) {
        this.binaryNames = binaryNames;
        loader = new StudentClasses(classes);
        Guard.countSteps(false);
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
    }

    /**
     * The arguments are the folder of classes, and then each declared class followed by its binary name. A function is
     * there as "name()", followed by its class's binary name, a slash and the student's name for it.
     */
    public static void main(String[] args) throws Exception {
        Map<String, String> binaryNames = new HashMap<>();
        for (int at = 1; at < args.length; at += 2) {
            binaryNames.put(args[at], args[at + 1]);
        }
        Rehearsal.holdUntilRequest();
        while (true) {
            Wire.read();
            Driver script = new Driver(Path.of(args[0]), binaryNames);
            Wire.answer(Map.of());
            for (List<String> request = Wire.read(); !request.get(0).equals("end"); request = Wire.read()) {
                Wire.answer(script.handle(request));
            }
            Wire.answer(Map.of());
        }
    }

    Map<String, ?> handle(List<String> request) throws ClassNotFoundException {
        String verb = request.get(0);
        List<String> fields = request.subList(1, request.size());
        return switch (verb) {
            case "new" -> create(fields.get(0), handles.decode(fields.subList(2, fields.size())));
            case "apply" -> apply(binaryNames.get(fields.get(0) + "()"), fields.subList(1, fields.size()));
            case "about" -> ClassFacts.of(declaredClass(fields.get(0)));
            case "snapshot" -> heap.snapshot(fields.stream().map(handles::objectAt).toList());
            case "steps" -> steps();
            case "set" -> set(handles.objectAt(fields.get(0)), fields.get(1), fields.subList(2, fields.size()));
            default -> call(fields, verb.equals("count"));
        };
    }

    private static Map<String, ?> steps() {
        Guard.countSteps(true);
        return Map.of("steps", Guard.steps());
    }

    /** Null if the submission has no such class. None of its code is run yet. */
    private Class<?> declaredClass(String id) throws ClassNotFoundException {
        return binaryNames.containsKey(id) ? Class.forName(binaryNames.get(id), false, loader) : null;
    }

    private Map<String, ?> create(String id, Object[] args) throws ClassNotFoundException {
        Class<?> type = declaredClass(id);
        if (type == null) {
            return Map.of("missing", id);
        }
        return guarded(() -> {
            Forms.Fit<Constructor<?>> fit = Forms.fit(Members.constructors(type, args), args);
            return handles.encode(fit.callee().newInstance(fit.args()), false);
        }, false);
    }

    private Map<String, ?> apply(String place, List<String> fields) throws ClassNotFoundException {
        if (place == null) {
            return Map.of("missing", "");
        }
        Class<?> type = Class.forName(place.split("/")[0], false, loader);
        List<String> after = new ArrayList<>();
        Guard.begin(FUNCTION_BUDGET, FUNCTION_BUDGET, null);
        Map<String, Object> answer = new HashMap<>(attempt(() -> {
            for (Method method : Members.named(type, place.split("/")[1])) {
                try {
                    return invoke(method, Forms.of(handles.decode(fields), method.getGenericParameterTypes()), after);
                } catch (Forms.Unfit unfit) {
                    // Another overload may take them.
                }
            }
            throw Guard.missing("");
        }));
        answer.put("after", after);
        return answer;
    }

    /** A method that is not static is called on a new object. */
    private List<String> invoke(Method method, Object[] args, List<String> after) throws Exception {
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        Constructor<?> constructor = isStatic ? null : Members.constructor(method.getDeclaringClass(), new Object[0]);
        if (!isStatic && constructor == null) {
            throw new Forms.Unfit();
        }
        Object result = method.invoke(isStatic ? null : constructor.newInstance(), args);
        for (Object arg : args) {
            after.addAll(handles.encode(arg, true));
        }
        return method.getReturnType() == void.class ? NOTHING : handles.encode(result, true);
    }

    private Map<String, ?> set(Object root, String argument, List<String> path) {
        Object value = handles.decode(List.of(argument))[0];
        return Heap.store(root, path, value) ? Map.of() : Map.of("missing", String.join(".", path));
    }

    private Map<String, ?> call(List<String> fields, boolean isCounted) throws ClassNotFoundException {
        String target = fields.get(0);
        List<String> words = List.of(fields.get(3).split(" "));
        String role = words.get(0);
        Object object = role.equals("static") ? null : handles.objectAt(target);
        Class<?> type = object == null ? declaredClass(target) : object.getClass();
        if (type == null) {
            return Map.of("missing", target);
        }
        Object[] given = handles.decode(fields.subList(4, fields.size()));
        boolean isChained = role.equals("chained-text");
        Object[] args = isChained ? new Object[0] : given;
        List<Method> methods = Members.methods(type, fields.get(2), args, object == null);
        List<String> after = new ArrayList<>();
        Map<String, Object> answer = new HashMap<>(guarded(() -> {
            Forms.Fit<Method> fit = Forms.fit(methods, args);
            Object result = fit.callee().invoke(object, fit.args());
            for (Object arg : words.contains("after") ? fit.args() : new Object[0]) {
                after.addAll(handles.encode(arg, true));
            }
            if (fit.callee().getReturnType() == void.class) {
                return NOTHING;
            }
            return handles.encode(isChained ? String.valueOf(result) + given[0] : result, words.contains("whole"));
        }, isCounted));
        answer.put("after", after);
        return answer;
    }

    private Map<String, ?> guarded(Callable<Object> call, boolean isCounted) {
        Guard.begin(READ_BUDGET, TURN_BUDGET, isCounted ? this::noteRead : null);
        return attempt(call);
    }

    private Map<String, ?> attempt(Callable<Object> call) {
        touched.clear();
        printed.reset();
        Map<String, Object> answer = new HashMap<>();
        try {
            answer.put("value", call.call());
            answer.put("printed", printed.toString(StandardCharsets.UTF_8));
            answer.put("touched", touched);
        } catch (Exception | Error thrown) {
            return Guard.stopped() == null ? Thrown.describe(Thrown.unwrapped(thrown)) : Guard.stopped();
        }
        return Guard.stopped() == null ? answer : Guard.stopped();
    }

    private void noteRead(Object owner) {
        int id = heap.idOf(owner);
        if (touched.size() < MOST_RECORDED && (touched.isEmpty() || touched.get(touched.size() - 1) != id)) {
            touched.add(id);
        }
    }

    /** The start of what one call prints. */
    private static final class Printed extends ByteArrayOutputStream {
        @Override
        public synchronized void write(int letter) {
            write(new byte[] {(byte) letter}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            super.write(bytes, offset, Math.min(length, MOST_PRINTED - size()));
        }
    }
}
