cmake_minimum_required(VERSION 3.25)
project(wsdg VERSION 0.3.0 LANGUAGES C CXX)

option(WSDG_WITH_QT "Build the workbench window" ON)
option(WSDG_WITH_TESTS "Configure the tests, which the target `tests` builds" ON)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

# Both programs look for their resources in ../share/wsdg.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
wsdg_link_folder(${PROJECT_SOURCE_DIR}/resources ${PROJECT_BINARY_DIR}/share wsdg)

add_subdirectory(core)
if(WSDG_WITH_QT)
  add_subdirectory(ui)
endif()
add_subdirectory(app)
include(cmake/Install.cmake)
add_subdirectory(scripts/benchmarks EXCLUDE_FROM_ALL)
if(WSDG_WITH_TESTS)
  enable_testing()
  add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
