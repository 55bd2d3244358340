import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs a program many times in one virtual machine. Each run loads its classes anew, so that their
 * static fields start afresh. host/linux/protocol.hpp has the protocol.
 */
public final class GridlockServer {
  /** The program's classes use these in place of FileDescriptor's, and so may close them. */
  public static FileDescriptor in, out, err;

  private static final String NAME = "GridlockServer";
  private static final Map<String, byte[]> CLASSES = new ConcurrentHashMap<>();
  private static final Error LEAVING = new Error("System.exit");
  private static final ThreadGroup THREADS = new ThreadGroup("main") {
    @Override
    public void uncaughtException(Thread thread, Throwable fault) {
      if (!hasExited) super.uncaughtException(thread, fault);
    }
  };

  private static FileOutputStream output;
  private static volatile boolean hasExited;
  private static volatile int status;

  /** Stands in for System.exit. Whatever catches the error can no longer print. */
  public static synchronized void exit(int code) throws IOException {
    if (!hasExited) status = code;
    hasExited = true;
    output.close();
    throw LEAVING;
  }

  public static void main(String[] words) throws Exception {
    InputStream requests = new FileInputStream("/proc/self/fd/3");
    OutputStream replies = new FileOutputStream("/proc/self/fd/4");
    byte[] request = new byte[16384];
    replies.write('\n');
    for (int length; (length = requests.read(request)) > 0; ) {
      String[] parts = new String(request, 1, length - 1, StandardCharsets.UTF_8).split("\0", -1);
      boolean isClean = run(words[0], Arrays.copyOf(parts, parts.length - 1));
      // Time and memory are left to the supervisor's samples.
      String reply = ((status & 255) << 8) + " 0 0 " + (isClean ? "0\n" : "1\n");
      replies.write(reply.getBytes(StandardCharsets.UTF_8));
    }
  }

  /** Returns whether all of the program's threads have ended. */
  private static boolean run(String mainClass, String[] arguments) throws Exception {
    try (FileInputStream input = new FileInputStream("/proc/self/fd/0");
        FileOutputStream answer = new FileOutputStream("/proc/self/fd/1", true);
        FileOutputStream errors = new FileOutputStream("/proc/self/fd/2", true)) {
      output = answer;
      in = input.getFD();
      out = answer.getFD();
      err = errors.getFD();
      System.setIn(new BufferedInputStream(input));
      System.setOut(new PrintStream(new BufferedOutputStream(answer, 128), true));
      System.setErr(new PrintStream(errors, true));
      hasExited = false;
      status = 0;
      Thread main = new Thread(THREADS, () -> callMain(mainClass, arguments), "main");
      main.setContextClassLoader(new Loader());
      main.start();
      return awaitThreads();
    }
  }

  private static void callMain(String mainClass, String[] arguments) {
    Thread self = Thread.currentThread();
    try {
      Method main = self.getContextClassLoader().loadClass(mainClass).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) arguments);
    } catch (Throwable fault) {
      if (!hasExited) status = 1;
      self.getUncaughtExceptionHandler()
          .uncaughtException(self, fault instanceof InvocationTargetException ? fault.getCause() : fault);
    }
  }

  private static boolean awaitThreads() throws InterruptedException {
    for (int patience = 10; ; patience -= hasExited ? 1 : 0) {
      Thread[] threads = new Thread[THREADS.activeCount() + 1];
      int count = THREADS.enumerate(threads);
      Thread awaited = null;
      for (int i = 0; i < count; ++i) awaited = threads[i].isDaemon() ? awaited : threads[i];
      if (awaited == null || patience == 0) return count == 0;
      awaited.join(5);
    }
  }

  private static final class Loader extends ClassLoader {
    Loader() {
      super(getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(NAME) || name.startsWith("kotlin.")) {
        return getSystemClassLoader().loadClass(name);
      }
      byte[] bytes = CLASSES.get(name);
      if (bytes == null) {
        try (InputStream file = getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
          if (file == null) throw new ClassNotFoundException(name);
          CLASSES.put(name, bytes = redirected(file.readAllBytes()));
        } catch (IOException cause) {
          throw new ClassNotFoundException(name, cause);
        }
      }
      return defineClass(name, bytes, 0, bytes.length);
    }
  }

  /** The class file, with this class as the owner of System.exit and of FileDescriptor's fields. */
  private static byte[] redirected(byte[] bytes) throws IOException {
    // The Java Virtual Machine Specification, 4.4, has the layout of the constant pool.
    final int utf8 = 1, longValue = 5, doubleValue = 6, type = 7, field = 9, method = 10;
    final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    ByteBuffer file = ByteBuffer.wrap(bytes);
    int count = file.getChar(8);
    int[] starts = new int[count];
    int end = 10;
    for (int i = 1; i < count; ++i) {
      int tag = bytes[end];
      starts[i] = end + 1;
      end += 1 + sizes[tag] + (tag == utf8 ? file.getChar(end + 1) : 0);
      if (tag == longValue || tag == doubleValue) ++i;
    }
    for (int start : starts) {
      if (start == 0 || (bytes[start - 1] != field && bytes[start - 1] != method)) continue;
      String owner = textAt(file, starts[file.getChar(starts[file.getChar(start)])]);
      String member = textAt(file, starts[file.getChar(starts[file.getChar(start + 2)])]);
      if (bytes[start - 1] == field ? owner.equals("java/io/FileDescriptor")
          : owner.equals("java/lang/System") && member.equals("exit")) {
        file.putChar(start, (char) (count + 1));
      }
    }
    file.putChar(8, (char) (count + 2));
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream writer = new DataOutputStream(result);
    writer.write(bytes, 0, end);
    writer.writeByte(utf8);
    writer.writeUTF(NAME);
    writer.writeByte(type);
    writer.writeChar(count);
    writer.write(bytes, end, bytes.length - end);
    return result.toByteArray();
  }

  private static String textAt(ByteBuffer file, int start) {
    return new String(file.array(), start + 2, file.getChar(start), StandardCharsets.UTF_8);
  }
}
