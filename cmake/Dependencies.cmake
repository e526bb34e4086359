# scripts/packages.txt names the Debian package of each.
find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(PkgConfig REQUIRED)

find_package(CLI11 REQUIRED)
find_package(dnnl REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

if(WSDG_WITH_QT)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Charts PrintSupport Test)
  find_package(QCustomPlotQt6 REQUIRED)
endif()

if(WSDG_WITH_TESTS)
  find_package(GTest REQUIRED)
endif()
