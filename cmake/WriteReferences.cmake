# Run after each build of the command: has it write its own manual page and completions.
foreach(pair IN ITEMS "man;gridlock.1" "bash;gridlock.bash" "zsh;_gridlock")
  list(GET pair 0 kind)
  list(GET pair 1 file)
  execute_process(COMMAND "${GRIDLOCK}" --print ${kind} OUTPUT_FILE "${file}"
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()
