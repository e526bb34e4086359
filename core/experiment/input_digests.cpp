#include "experiment/input_digests.h"

#include "base/version.h"
#include "experiment/setting_table.h"
#include "io/fingerprint.h"
#include "io/mapped_file.h"
#include "wsd/encoder_use.h"

namespace wsdg {

Digests modelRevisions(const Settings& settings) {
    Digests revisions;
    const auto add = [&](const char* setting, const std::string& model) {
        if (const std::string revision = revisionAtHand(model); !revision.empty())
            revisions[setting] = revision;
    };
    if (usesEncoder(settings)) add("encoder", settings.encoder);
    if (usesSenseEncoder(settings)) add("sense-encoder", settings.senseEncoder);
    return revisions;
}

Digests inputDigests(const Settings& settings) {
    Digests digests = modelRevisions(settings);
    for (const Setting& setting : allSettings()) {
        if (setting.type != SettingType::Text || !setting.applies(settings)) continue;
        const std::string value = setting.get(settings);
        // Vector files run to gigabytes, so they get the fast hash.
        if (std::filesystem::is_regular_file(value))
            digests[setting.name] = fingerprint(MappedFile(value).bytes());
    }
    return digests;
}

PartInputs commonPartInputs(const std::string& command, const std::string& format, const WordNet& wordNet) {
    return {{"the command", command},
            {"the format", format},
            {"the program's version", std::string(programVersion())},
            {"WordNet", wordNet.fingerprint()}};
}

void addPartInputs(PartInputs& inputs, const Settings& settings, const Digests& digests) {
    for (const Setting& setting : allSettings()) {
        if (digests.contains(setting.name))
            inputs["the content of " + setting.get(settings)] = digests.at(setting.name);
    }
}

}  // namespace wsdg
