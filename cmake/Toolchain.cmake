set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A unity build makes one file of each target, which is also what clang-tidy reads.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ${CMAKE_UNITY_BUILD})

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)

# Designated initialisers leave out the fields whose defaults will do.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -fopenmp-simd -fno-math-errno)
