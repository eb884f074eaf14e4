find_package(doctest QUIET)
if(NOT doctest_FOUND)
  message(STATUS "Downloading doctest")
  include(FetchContent)
  FetchContent_Declare(doctest GIT_REPOSITORY https://github.com/doctest/doctest.git GIT_TAG v2.4.12)
  FetchContent_MakeAvailable(doctest)
endif()

set(SANITIZERS -fsanitize=address,undefined -fno-sanitize-recover=all)

# doctest's own code needs neither optimising nor sanitizers, which make it several times slower to compile.
add_library(doctest_main OBJECT main.cpp)
target_link_libraries(doctest_main PUBLIC doctest::doctest)

file(GLOB TEST_SOURCES CONFIGURE_DEPENDS *_test.cpp)
set(ENGINE_SOURCES ${STONES_SOURCES} ${RELATED_SOURCES} ${GRAPH_SOURCES})
add_executable(stones_test ${TEST_SOURCES} ${ENGINE_SOURCES})
# Two large units, since most of the time goes on the standard library and doctest.
set_target_properties(stones_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${ENGINE_SOURCES} PROPERTIES UNITY_GROUP engine)
set_source_files_properties(${TEST_SOURCES} PROPERTIES UNITY_GROUP tests)
target_compile_options(stones_test PRIVATE -Og -g1 -Werror ${SANITIZERS})
target_compile_definitions(stones_test PRIVATE _GLIBCXX_ASSERTIONS)
target_link_options(stones_test PRIVATE ${SANITIZERS})
target_link_libraries(stones_test PRIVATE doctest_main)
add_test(NAME stones COMMAND stones_test)

# Needs Clang with libFuzzer; `npm run fuzz` configures a build for it.
add_executable(move_set_fuzzer EXCLUDE_FROM_ALL move_set_fuzzer.cpp ${STONES_SOURCES})
target_compile_options(move_set_fuzzer PRIVATE -O1 -g1 ${SANITIZERS} -fsanitize=fuzzer)
target_link_options(move_set_fuzzer PRIVATE ${SANITIZERS} -fsanitize=fuzzer)
