# Programs that the benchmarks run. Build them by name.
add_executable(encoder_probe encoder_probe.cpp)
target_link_libraries(encoder_probe PRIVATE wsdg_encoder)
