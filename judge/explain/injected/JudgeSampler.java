/* Runs a Java solution, and samples where it spends time, waits or runs out of memory.
 *
 *     java JudgeSampler CLASS ARGUMENT...
 *
 * The settings and the lines that it sends are those of explain/profile/samples.h. */
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

public final class JudgeSampler
{
    private static final int MAX_FRAMES = 64;
    private static final long STILL_MS = 200;
    private static final long MAX_STILL_CPU_US = 10_000;
    private static final PrintStream REPORT = System.err;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final Map<Long, Long> CPU_US_BY_THREAD = new HashMap<>();

    /* Given up when memory has run out, to make room for saying so. */
    private static byte[] reserve = new byte[1 << 20];

    private static long setting(String name)
    {
        return Long.parseLong(System.getenv().getOrDefault(name, "0"));
    }

    private static boolean isOwn(StackTraceElement frame)
    {
        return frame.getModuleName() == null && !frame.getClassName().startsWith("JudgeSampler");
    }

    private static String nameOf(StackTraceElement frame)
    {
        String type = frame.getClassName();
        return type.substring(type.lastIndexOf('.') + 1) + "." + frame.getMethodName();
    }

    /* Sends the innermost frame of the solution, if there is one, and what that has called. */
    private static void send(String kind, long weight, StackTraceElement[] frames)
    {
        for (int i = 0; i < frames.length; i++) {
            if (!isOwn(frames[i])) continue;
            REPORT.printf("@%s\t%x", kind, weight);
            if (i > 0) REPORT.printf("\t=0:%s:", nameOf(frames[i - 1]));
            REPORT.printf("\t=%d:%s:%s%n", frames[i].getLineNumber(), nameOf(frames[i]),
                          frames[i].getFileName());
            return;
        }
    }

    /* Since the last call. */
    private static long cpuUsOf(long thread)
    {
        long now = THREADS.getThreadCpuTime(thread) / 1000;
        Long before = CPU_US_BY_THREAD.put(thread, now);
        return before == null ? 0 : now - before;
    }

    private static ThreadInfo[] threads()
    {
        ThreadInfo[] all = THREADS.getThreadInfo(THREADS.getAllThreadIds(), MAX_FRAMES);
        return Arrays.stream(all).filter(thread -> thread != null).toArray(ThreadInfo[] ::new);
    }

    private static void sampleTime(long tickUs) throws InterruptedException
    {
        while (true) {
            Thread.sleep(Math.max(tickUs / 1000, 1));
            for (ThreadInfo thread : threads()) {
                long usedUs = cpuUsOf(thread.getThreadId());
                if (usedUs > 0) send("time", usedUs, thread.getStackTrace());
            }
        }
    }

    private static void sampleWait(long waitUs) throws InterruptedException
    {
        Thread.sleep(waitUs / 1000);
        for (ThreadInfo thread : threads()) cpuUsOf(thread.getThreadId());
        Thread.sleep(STILL_MS);
        for (ThreadInfo thread : threads()) {
            boolean isStill = cpuUsOf(thread.getThreadId()) < MAX_STILL_CPU_US;
            boolean waitsForThread = thread.getThreadState() == Thread.State.WAITING;
            if (isStill && !waitsForThread) send("wait", 1, thread.getStackTrace());
        }
        Runtime.getRuntime().halt(1);
    }

    private static void sample()
    {
        try {
            if (setting("JUDGE_WAIT_US") > 0) sampleWait(setting("JUDGE_WAIT_US"));
            if (setting("JUDGE_TICK_US") > 0) sampleTime(setting("JUDGE_TICK_US"));
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /* The frame that occurs most often, alone. */
    private static StackTraceElement[] commonest(StackTraceElement[] frames)
    {
        Map<StackTraceElement, Integer> counts = new HashMap<>();
        for (StackTraceElement frame : frames) counts.merge(frame, 1, Integer::sum);
        return counts.entrySet()
            .stream()
            .filter(entry -> isOwn(entry.getKey()))
            .max(Map.Entry.comparingByValue())
            .map(entry -> new StackTraceElement[] {entry.getKey()})
            .orElse(new StackTraceElement[0]);
    }

    private static void onUncaught(Thread thread, Throwable thrown)
    {
        reserve = null;
        StackTraceElement[] frames = thrown.getStackTrace();
        if (thrown instanceof OutOfMemoryError) send("refused", 0, frames);
        if (thrown instanceof StackOverflowError) send("depth", frames.length, commonest(frames));
    }

    public static void main(String[] arguments) throws Throwable
    {
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        Thread.setDefaultUncaughtExceptionHandler(JudgeSampler::onUncaught);
        Thread sampler = new Thread(JudgeSampler::sample);
        sampler.setDaemon(true);
        sampler.start();

        Method main = Class.forName(arguments[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object)Arrays.copyOfRange(arguments, 1, arguments.length));
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }
}
