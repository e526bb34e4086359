#include "lexicon/stop_words.h"

#include <unordered_set>

#include "base/strings.h"

namespace wsdg {

bool isStopWord(std::string_view word) {
    static const auto list = fields(
        // Determiners and pronouns
        "a an the this that these those all another any both each either every few less least many more most "
        "much "
        "neither no none other others own same several some such one i me my mine myself we us our ours "
        "ourselves "
        "you your yours yourself he him his himself she her hers herself it its itself they them their "
        "theirs "
        "themselves oneself who whom whose which what whatever anyone anything everyone everything nothing "
        "somebody "
        "someone something "
        // Prepositions and conjunctions
        "about above across after against along among around as at before behind below beside between beyond "
        "by "
        "down during except for from in into of off on onto out over per since through throughout to toward "
        "towards "
        "under until up upon via with within without although and because but if nor or so than though "
        "unless "
        "whether while yet how when where whereby why "
        // Auxiliaries, and what is left of contractions
        "am are be been being is was were did do does had has have having can cannot could may might must "
        "shall "
        "should will would don didn doesn isn ll re ve "
        // Adverbs, and the fillers of definitions
        "again almost already also always else especially etc even ever here however just never not now "
        "often once "
        "only quite rather sometimes still then there thus too usually very");
    static const std::unordered_set<std::string_view> words(list.begin(), list.end());
    return words.contains(word);
}

}  // namespace wsdg
