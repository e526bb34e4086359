wsdg_precompiled(core USES fmt::fmt HEADERS ${WSDG_STANDARD_HEADERS})

# A layer may use only those above it.
wsdg_layer(base USES fmt::fmt Threads::Threads)
target_compile_definitions(wsdg_base PRIVATE WSDG_VERSION="${PROJECT_VERSION}")

wsdg_layer(io USES wsdg_base nlohmann_json::nlohmann_json
  PRIVATE ICU::uc LibArchive::LibArchive PkgConfig::xxhash CURL::libcurl OpenSSL::Crypto)

wsdg_layer(text USES wsdg_base PRIVATE ICU::uc)

wsdg_layer(math USES wsdg_base PRIVATE DNNL::dnnl Eigen3::Eigen)
target_link_libraries(wsdg_math PRIVATE ${OpenMP_CXX_LIBRARIES})

wsdg_layer(game USES wsdg_math)

wsdg_layer(lexicon USES wsdg_io)

wsdg_layer(nn USES wsdg_io wsdg_math PRIVATE DNNL::dnnl ${OpenMP_CXX_LIBRARIES})
# Its kernels are several times slower at a lower level, for which the headers are precompiled.
target_compile_options(wsdg_nn PRIVATE -O2)
set_target_properties(wsdg_nn PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

wsdg_layer(encoder USES wsdg_nn PRIVATE ICU::uc ICU::i18n OpenSSL::Crypto SQLiteCpp)

wsdg_layer(learn USES wsdg_io wsdg_nn PRIVATE PkgConfig::xgboost ${LIBLINEAR} ${LIBSVM})

wsdg_layer(corpus USES wsdg_lexicon PRIVATE pugixml::pugixml tsl::robin_map)

wsdg_layer(annotate USES wsdg_corpus wsdg_text PRIVATE wsdg_math)

wsdg_layer(input USES wsdg_annotate)

wsdg_layer(embed USES wsdg_corpus wsdg_encoder)

wsdg_layer(vectors USES wsdg_annotate wsdg_embed PRIVATE ICU::uc LibArchive::LibArchive)

wsdg_layer(wsd USES wsdg_input wsdg_vectors wsdg_game)

wsdg_layer(align USES wsdg_vectors wsdg_game wsdg_learn PRIVATE ICU::uc PkgConfig::serd)

wsdg_layer(formats USES wsdg_wsd)

wsdg_layer(eval USES wsdg_wsd)

wsdg_layer(experiment USES wsdg_formats wsdg_eval PRIVATE tomlplusplus::tomlplusplus)

wsdg_layer(train USES wsdg_experiment)

wsdg_layer(workspace USES wsdg_experiment wsdg_align PRIVATE SQLiteCpp)

wsdg_layer(pairs USES wsdg_experiment)

wsdg_layer(report USES wsdg_workspace wsdg_pairs)

wsdg_layer(sandbox USES wsdg_game)

wsdg_layer(teach USES wsdg_experiment wsdg_sandbox PRIVATE tomlplusplus::tomlplusplus PkgConfig::md4c GIF::GIF)
