# Programs that the benchmarks run. Build them by name.
add_executable(encoder_probe encoder_probe.cpp)
target_link_libraries(encoder_probe PRIVATE wsdg_encoder)

add_executable(training_probe training_probe.cpp)
target_link_libraries(training_probe PRIVATE wsdg_encoder)

add_executable(peak_probe peak_probe.cpp)
target_link_libraries(peak_probe PRIVATE fmt::fmt)

if(WSDG_WITH_QT)
  foreach(probe drag errors keystroke pages)
    add_executable(${probe}_probe ${probe}_probe.cpp)
    target_link_libraries(${probe}_probe PRIVATE wsdg_shell)
  endforeach()
endif()
