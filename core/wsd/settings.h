#pragma once

#include <string>

#include "game/dynamics.h"

namespace wsdg {

enum class PriorKind { Uniform, SemCor, Geometric };
enum class GraphKind { Proximity, Similarity };
enum class Band { None, BothSides, Left };
enum class Centring { None, Global, FirstComponent };

/// Everything that decides an answer. The defaults are the `wordnet` preset's. Names, ranges and help
/// are in experiment/setting_table.cpp.
struct Settings {
    DynamicsKind dynamics = DynamicsKind::Logit;
    int iterations = 6;
    double tolerance = 1e-3;
    double beta = 50;

    PriorKind prior = PriorKind::SemCor;
    double priorWeight = 1;
    bool priorSoftmax = false;
    double geometricP = 0.4;

    GraphKind graph = GraphKind::Proximity;
    double nearWeight = 3;
    double nearRange = 3;
    double middleRange = 20;
    double farWeight = 0.05;
    double farRange = 300;
    double verbWeight = 0.4;
    double modifierWeight = 0.4;
    double halfContext = 5;
    double edgeThreshold = 0.1;
    Band band = Band::BothSides;
    bool normaliseGraph = true;
    double sameLemmaWeight = 0;
    int window = 2000;

    /// Names that wsd/vector_catalogue.h resolves.
    std::string wordVectors = "sense-mean";
    std::string senseVectors = "embedded";

    Centring centring = Centring::Global;
    bool clipPayoffs = false;

    bool operator==(const Settings&) const = default;
};

}  // namespace wsdg
