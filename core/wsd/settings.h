#pragma once

#include "game/dynamics.h"

namespace wsdg {

enum class PriorKind { Uniform, SemCor, Geometric };
enum class GraphKind { Proximity, Similarity };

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
    int window = 2000;

    bool operator==(const Settings&) const = default;
};

}  // namespace wsdg
