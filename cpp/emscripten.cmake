# The modules that the web side loads. Each of the first three is a binary, its glue and its types.
#   core      the solver, its explanations and its matches
#   lessons   call trees, their costs and the faulty solvers
#   related   the similar problems
#   fallback  all of them as plain JavaScript, for browsers without WebAssembly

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
set(HOT_SOURCES cpp/solve/sieve.cpp cpp/solve/crowded_classes.cpp ${RELATED_SOURCES})
set_source_files_properties(${HOT_SOURCES} PROPERTIES COMPILE_OPTIONS ${HOT_OPTIONS})

add_library(engine STATIC ${STONES_SOURCES} ${RELATED_SOURCES})
add_library(shared_bindings OBJECT cpp/bindings/values.cpp)
add_library(error_bindings OBJECT cpp/bindings/error.cpp)
foreach(library engine shared_bindings error_bindings)
  target_compile_options(${library} PUBLIC ${WASM_FEATURES})
endforeach()

foreach(module core lessons related)
  add_executable(${module} cpp/bindings/${module}.cpp)
  target_link_libraries(${module} engine shared_bindings)
  target_link_options(${module} PRIVATE --emit-tsd=${module}.d.ts)
endforeach()
target_link_libraries(core error_bindings)
target_link_libraries(related error_bindings)

# JavaScript has no SIMD, so this compiles every file again.
file(GLOB BINDING_SOURCES CONFIGURE_DEPENDS cpp/bindings/*.cpp)
add_executable(fallback ${STONES_SOURCES} ${RELATED_SOURCES} ${BINDING_SOURCES})
target_link_options(fallback PRIVATE -sWASM=0)

# Most of a file's compile time goes on the standard library, so the files share one unit.
set_target_properties(engine fallback PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# The benchmark's baselines, with the flags of the shipped hot loops.
add_executable(baselines EXCLUDE_FROM_ALL tests/bench/baselines.cpp tests/bench/textbook.cpp)
target_compile_options(baselines PRIVATE ${WASM_FEATURES} ${HOT_OPTIONS})
