# The modules that the web side loads. Each but the last two is a binary, its glue and its types.
#   core      the solver, its explanations and its matches
#   kernel    core with the tuned sieve, whose 4 KB the first download has no room for
#   lessons   call trees, their costs and the faulty solvers
#   related   the similar problems
#   graph     users' own games
#   fallback        the first three as plain JavaScript, for browsers without WebAssembly
#   games-fallback  the same for related and graph

# -flto is left out of the link options. The linker still optimises our own code as a whole, but
# Emscripten does not first spend minutes on compiling its system libraries to bitcode.
add_compile_options(-Oz -flto -fno-exceptions -fno-threadsafe-statics)
add_compile_definitions(NDEBUG)
add_link_options(
  -Oz -fno-exceptions -lembind
  -sMODULARIZE -sEXPORT_ES6
  -sUSE_ES6_IMPORT_META=0 # the loader hands over the compiled module, so bundlers see no URL here
  -sENVIRONMENT=web       # so the glue fetches nothing, and runs in workers and Node all the same
  -sDYNAMIC_EXECUTION=0   # no eval, for strict CSPs
  -sFILESYSTEM=0 -sPOLYFILL=0 -sTEXTDECODER=2 -sMALLOC=emmalloc
  -sINCOMING_MODULE_JS_API=instantiateWasm,onAbort,printErr
  -sINITIAL_MEMORY=4MB -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=0.1)

# The loader tests for SIMD alone: every browser that has it has the other two.
set(WASM_FEATURES -msimd128 -mbulk-memory -mnontrapping-fptoint)

# Everything is built for size but the loops in which long solves spend their time.
set(HOT_OPTIONS -O2)
set(SIEVE_SOURCES cpp/solve/sieve.cpp cpp/solve/crowded_classes.cpp)
set(OTHER_SOURCES ${STONES_SOURCES})
list(FILTER OTHER_SOURCES EXCLUDE REGEX "/(sieve|crowded_classes)\\.cpp$")

add_library(engine STATIC ${OTHER_SOURCES})
target_compile_options(engine PUBLIC ${WASM_FEATURES})
foreach(name values error core lessons solved_game related graph)
  add_library(${name}_bindings OBJECT cpp/bindings/${name}.cpp)
  target_link_libraries(${name}_bindings engine)
endforeach()

add_executable(core cpp/solve/sieve.cpp)
target_compile_definitions(core PRIVATE STONES_WITHOUT_KERNEL)
target_link_libraries(core core_bindings error_bindings)

add_executable(kernel ${SIEVE_SOURCES})
target_compile_options(kernel PRIVATE ${HOT_OPTIONS})
target_link_libraries(kernel core_bindings error_bindings)

add_executable(lessons)
target_link_libraries(lessons lessons_bindings)

add_executable(related ${RELATED_SOURCES})
target_compile_options(related PRIVATE ${HOT_OPTIONS})
target_link_libraries(related related_bindings solved_game_bindings error_bindings)

add_executable(graph ${GRAPH_SOURCES})
target_compile_options(graph PRIVATE ${HOT_OPTIONS})
target_link_libraries(graph graph_bindings solved_game_bindings)

foreach(module core kernel lessons related graph)
  target_link_libraries(${module} values_bindings)
  target_link_options(${module} PRIVATE --emit-tsd=${module}.d.ts)
endforeach()

# JavaScript has no SIMD, so these compile every file again.
add_library(fallback_loops OBJECT ${SIEVE_SOURCES})
add_executable(fallback ${OTHER_SOURCES} cpp/bindings/core.cpp cpp/bindings/lessons.cpp)
target_link_libraries(fallback fallback_loops)

add_library(games_loops OBJECT ${RELATED_SOURCES} ${GRAPH_SOURCES})
add_executable(games-fallback cpp/bindings/solved_game.cpp cpp/bindings/related.cpp
                              cpp/bindings/graph.cpp)
target_link_libraries(games-fallback games_loops)

foreach(loops fallback_loops games_loops)
  target_compile_options(${loops} PRIVATE ${HOT_OPTIONS})
endforeach()
foreach(module fallback games-fallback)
  target_sources(${module} PRIVATE cpp/bindings/values.cpp cpp/bindings/error.cpp)
  target_link_options(${module} PRIVATE -sWASM=0)
endforeach()

# Most of a file's compile time goes on the standard library, so these share one unit.
set_target_properties(engine kernel graph fallback fallback_loops games-fallback games_loops
                      PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# The benchmark's baselines, with the flags of the shipped hot loops.
add_executable(baselines EXCLUDE_FROM_ALL tests/bench/baselines.cpp tests/bench/textbook.cpp)
target_compile_options(baselines PRIVATE ${WASM_FEATURES} ${HOT_OPTIONS})
