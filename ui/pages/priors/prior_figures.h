#pragma once

#include <span>

#include "experiment/prior_experiment.h"
#include "views/figure.h"

/// Results come as withAndWithoutSoftmax() orders their priors.
namespace wsdg::ui {

enum class InstanceKind { All, First, Rarer };

/// One item for each prior: F1 before the game, and after it with and without the softmax.
Figure priorFigure(std::span<const PriorResult> results, InstanceKind kind);

/// F1 along the mixtures from one prior to another.
Figure mixFigure(std::span<const PriorResult> results, InstanceKind kind, const QString& target);

/// One row for each prior, divided among an entry's senses.
Figure lemmaFigure(const WordNet& wordNet, std::span<const NamedPrior> priors, EntryId entry);

}  // namespace wsdg::ui
