package fairmark;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Puts a spec's faults round a class for one run of a suite, whether it is the reference's class or the student's. */
public final class Operations {
    /** A wrapped method keeps its body under this prefix and the operation's id. */
    static final String OWN_PREFIX = "fairmark$";

    private static Operations current;

    private final Map<String, FaultCode.Wrapper> wrappers;
    private final Map<String, FaultCode.Wrapper> mended;
    private final String fault;
    private final String reading;
    private final TestLog log;
    private final Map<Class<?>, Map<String, Method>> ownMethods = new HashMap<>();

    private Operations(FaultCode code, Set<String> mendedIds, String faultAndReading, TestLog log) {
        wrappers = code.wrappers();
        mended = new HashMap<>(code.mended());
        mended.keySet().retainAll(mendedIds);
        String[] halves = faultAndReading.split("@", 2);
        fault = halves[0];
        reading = halves.length > 1 ? halves[1] : "";
        this.log = log;
    }

    static void install(FaultCode code, Set<String> mendedIds, String faultAndReading, TestLog log) {
        current = new Operations(code, mendedIds, faultAndReading, log);
    }

    /** What each wrapped method calls. {@code owner} is the class that declares that method. */
    public static Object call(Object object, Class<?> owner, String id, Object[] args) throws Exception {
        return current.dispatch(object, owner, id, args);
    }

    private Object dispatch(Object object, Class<?> owner, String id, Object[] args) throws Exception {
        Method own = ownMethod(owner, id);
        boolean isCallOfSuper = own != null && !own.equals(ownMethod(object.getClass(), id));
        if (isCallOfSuper) {
            return invoke(own, object, args);
        }
        log.noteCall(id);
        FaultContext context = new Context(object);
        try {
            return wrappers.containsKey(id) ? wrappers.get(id).call(context, args) : context.real(id, args);
        } catch (Exception thrown) {
            log.noteThrown(thrown);
            throw thrown;
        }
    }

    /** The nearest body of an operation, or null. */
    private Method ownMethod(Class<?> type, String id) {
        if (type == null) {
            return null;
        }
        Method declared = ownMethods.computeIfAbsent(type, Operations::declaredBodies).get(OWN_PREFIX + id);
        return declared != null ? declared : ownMethod(type.getSuperclass(), id);
    }

    private static Map<String, Method> declaredBodies(Class<?> type) {
        Map<String, Method> bodies = new HashMap<>();
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().startsWith(OWN_PREFIX) && method.trySetAccessible()) {
                bodies.put(method.getName(), method);
            }
        }
        return bodies;
    }

    private static Object invoke(Method method, Object object, Object[] args) throws Exception {
        try {
            return method.invoke(object, args);
        } catch (InvocationTargetException wrapper) {
            if (wrapper.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapper.getCause() instanceof Exception exception ? exception : wrapper;
        }
    }

    private final class Context implements FaultContext {
        private final Object object;

        Context(Object object) {
            this.object = object;
        }

        @Override
        public Object object() {
            return object;
        }

        @Override
        public boolean faultIs(String id) {
            return fault.equals(id);
        }

        @Override
        public String reading() {
            return reading;
        }

        @Override
        public Object real(String operation, Object... args) throws Exception {
            if (mended.containsKey(operation)) {
                return mended.get(operation).call(this, args);
            }
            Method own = ownMethod(object.getClass(), operation);
            if (own == null) {
                cannotJudge();
                throw Guard.missing(operation);
            }
            return invoke(own, object, args);
        }

        @Override
        public void reset() throws ReflectiveOperationException {
            Constructor<?> constructor = Members.constructor(object.getClass(), new Object[0]);
            if (constructor == null) {
                cannotJudge();
                throw Guard.missing("a constructor with no arguments");
            }
            Object fresh = constructor.newInstance();
            for (Field field : Members.fields(object.getClass())) {
                field.set(object, field.get(fresh));
            }
        }

        @Override
        public void cannotJudge() {
            log.noteUnsure();
        }
    }
}
