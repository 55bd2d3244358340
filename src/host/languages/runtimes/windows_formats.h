/* Makes printf and scanf understand the %I64d of Windows, by translating each format when it is
 * used. It is included before the program, whose calls the linker's --wrap sends here. It must
 * compile as any version of C or C++, and declare no name that a program may use. */
#pragma GCC system_header

#ifdef __cplusplus
extern "C" {
#endif

/* Copies `from` to `to`, with ll for each I64 that is the size of a conversion. */
static const char* __gridlock_translate(const char* from, char* to) {
  const char* const result = to;
  while (*from) {
    if ((*to++ = *from++) != '%') continue;
    while (*from && __builtin_strchr("0123456789+-#.*$' ", *from)) *to++ = *from++;
    if (from[0] == 'I' && from[1] == '6' && from[2] == '4') {
      *to++ = 'l';
      *to++ = 'l';
      from += 3;
    } else if (*from == '%') {
      *to++ = *from++;
    } else if (*from == '[') {
      /* The first member of a set of characters may be a closing bracket. */
      const char* const first = from + (from[1] == '^' ? 2 : 1);
      while (*from && (from <= first || *from != ']')) *to++ = *from++;
    }
  }
  *to = 0;
  return result;
}

#define GRIDLOCK_UNPACK(...) __VA_ARGS__

/* Wraps the function `name` and its twin that takes a va_list. Both call `target`. The lists hold
 * what comes before the format. The wrappers are weak, since each source file gets a copy. */
#define GRIDLOCK_WRAP(prefix, name, target, parameters, arguments) \
  int __real_##target(GRIDLOCK_UNPACK parameters const char*, __builtin_va_list); \
  __attribute__((weak, used)) int __wrap_##prefix##v##name( \
      GRIDLOCK_UNPACK parameters const char* format, __builtin_va_list values) { \
    if (__builtin_strstr(format, "I64")) \
      format = __gridlock_translate(format, (char*)__builtin_alloca(__builtin_strlen(format) + 1)); \
    return __real_##target(GRIDLOCK_UNPACK arguments format, values); \
  } \
  __attribute__((weak, used)) int __wrap_##prefix##name( \
      GRIDLOCK_UNPACK parameters const char* format, ...) { \
    __builtin_va_list values; \
    int result; \
    __builtin_va_start(values, format); \
    result = __wrap_##prefix##v##name(GRIDLOCK_UNPACK arguments format, values); \
    __builtin_va_end(values); \
    return result; \
  }

/* The C library gives scanf another name under each standard. */
#define GRIDLOCK_WRAP_SCANF(prefix) \
  GRIDLOCK_WRAP(prefix, scanf, __isoc99_vscanf, (), ()) \
  GRIDLOCK_WRAP(prefix, fscanf, __isoc99_vfscanf, (void* file, ), (file, )) \
  GRIDLOCK_WRAP(prefix, sscanf, __isoc99_vsscanf, (const char* text, ), (text, ))

GRIDLOCK_WRAP(, printf, vprintf, (), ())
GRIDLOCK_WRAP(, fprintf, vfprintf, (void* file, ), (file, ))
GRIDLOCK_WRAP(, sprintf, vsprintf, (char* text, ), (text, ))
GRIDLOCK_WRAP(, snprintf, vsnprintf, (char* text, __SIZE_TYPE__ size, ), (text, size, ))
GRIDLOCK_WRAP_SCANF()
GRIDLOCK_WRAP_SCANF(__isoc99_)
GRIDLOCK_WRAP_SCANF(__isoc23_)

#undef GRIDLOCK_WRAP_SCANF
#undef GRIDLOCK_WRAP
#undef GRIDLOCK_UNPACK

#ifdef __cplusplus
}
#endif
