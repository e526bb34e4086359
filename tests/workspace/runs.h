#pragma once

#include <memory>

#include "corpus/unified_xml.h"
#include "eval/score.h"
#include "experiment/run.h"
#include "support/support.h"

namespace wsdg::test {

/// Would do harm as HTML, LaTeX, SQL or a formula.
inline const std::string unruly = R"(=SUM(A1)<script>alert(1)</script>'); DROP TABLE runs;-- \input{x} é)";

/// The first senses on the sample, dressed up as a run of the engine. Needs no vectors.
inline wsdg::Run sampleRun(const SharedCorpus& corpus = resolveCorpus("sample", wordNet())) {
    wsdg::Run run = runOfKey(wordNet(), corpus, firstSenses(*corpus, wordNet()), "first");
    run.system.clear();
    run.configuration = Configuration::fromPreset();
    run.configuration->assign("iterations=3");
    run.seconds = 1.25;
    for (std::size_t index = 0; index < run.answers.size(); ++index) {
        run.answers[index].probability = 1.0F / static_cast<float>(index + 1);
        run.answers[index].senseBeforeGame = run.termOf(run.answers[index]).gold.at(0);
    }
    return run;
}

}  // namespace wsdg::test
