#include "generate/NameForms.h"

#include "generate/StarNames.h"

namespace starwright {

NameForms::NameForms(const std::vector<std::vector<std::string_view>>& forms)
{
    for (const std::vector<std::string_view>& slotTexts : forms) {
        Form& form = m_forms.emplace_back();
        for (std::string_view text : slotTexts) {
            std::vector<std::string>& pieces = form.parts.emplace_back();
            for (std::size_t bar = 0; bar != std::string_view::npos; text.remove_prefix(bar + 1)) {
                bar = text.find('|');
                pieces.emplace_back(text.substr(0, bar));
            }
            form.count *= pieces.size();
        }
        m_count += form.count;
    }
}

std::string NameForms::name(std::uint64_t seed, std::uint64_t number) const
{
    std::uint64_t index = number % m_count;
    auto form = m_forms.begin();
    for (; index >= form->count; ++form)
        index -= form->count;
    index = shuffled(index, form->count, seed);

    std::string name;
    for (const std::vector<std::string>& pieces : form->parts) {
        const std::size_t start = name.size();
        name += pieces[index % pieces.size()];
        index /= pieces.size();
        if ((start == 0 || name[start - 1] == ' ') && name[start] >= 'a' && name[start] <= 'z')
            name[start] = char(name[start] - 'a' + 'A');
    }
    return number < m_count ? name : name + ' ' + std::to_string(number / m_count + 1);
}

NameForms gutturalForms()
{
    constexpr std::string_view head = "b|br|d|dr|g|gh|gr|h|k|kh|kr|m|n|r|sk|skr|t|th|thr|tr|v|vr|z|zg|zh";
    constexpr std::string_view vowel = "a|o|u";
    constexpr std::string_view link =
        "dg|gd|gg|gh|gr|gz|kh|kr|kt|lg|mg|rg|rk|rz|zd|zg|zr|g'r|k'h|k't|r'g|r'zh|z'k|th'g";
    constexpr std::string_view tail = "d|g|gg|gh|k|kh|kk|l|m|r|rg|rk|rn|rth|sh|th|x|z|zg";
    constexpr std::string_view title = "ak|dur|gar|gha|gor|grom|kar|khaz|kor|mog|nar|rak|thul|ur|uz|vor|zar|zog|zul";
    return NameForms({{head, vowel, link, vowel, tail},
                      {title, " ", head, vowel, link, vowel, tail},
                      {head, vowel, link, vowel, link, vowel, tail},
                      {head, vowel, tail, " ", head, vowel, link, vowel, tail}});
}

NameForms flowingForms()
{
    constexpr std::string_view head = "a|ae|ai|au|e|ea|ei|i|ia|io|o|oa|ui|fae|fia|hai|hea|lae|lei|lia|lua|mai|mea|moa|"
                                      "nai|nia|noe|sae|sia|sua|wai|wea|yae|yu";
    constexpr std::string_view middle = "fa|fe|ha|he|hi|la|le|li|lo|lu|lle|lli|ma|me|mi|mo|na|ne|ni|no|nu|sa|se|si|so|"
                                        "wa|we|wi|ya|ye|yo";
    constexpr std::string_view tail = "hea|hia|lae|lai|lea|lei|lia|lie|lio|loa|lua|mae|mai|mea|moa|nae|nai|nea|noa|nui|"
                                      "sai|sea|sia|wae|wai|wea|wen|wyn|yae|yu";
    return NameForms({{head, middle, tail},
                      {head, middle, middle, tail},
                      {head, middle, " ", head, tail},
                      {head, tail, " ", head, middle, tail}});
}

NameForms frontierForms()
{
    constexpr std::string_view first =
        "amber|anvil|arrow|ash|badger|barley|bitter|black|bleak|blue|bone|boulder|bramble|briar|bright|bronze|cedar|"
        "chalk|cinder|clay|clear|clover|coal|cold|copper|crow|dawn|deep|drift|dry|dusk|dust|eagle|elder|elk|ember|fair|"
        "falcon|fern|fire|flint|fox|free|frost|gale|gold|granite|green|grey|hammer|hard|harrow|hawk|hazel|hollow|honey|"
        "iron|lark|lone|long|maple|marl|mill|mist|moon|moss|night|oak|otter|pine|quarry|rain|raven|red|rook|rust|rye|"
        "sage|salt|sand|shale|silver|slate|smoke|snow|sorrow|still|stone|storm|sun|swift|tallow|thistle|thorn|timber|"
        "tin|white|wild|willow|wind|winter|wolf";
    constexpr std::string_view second =
        "bank|barrow|beck|bend|bluff|bourne|bridge|brook|burn|bury|cliff|combe|creek|crest|croft|cross|dale|dell|down|"
        "fall|fell|field|fold|ford|forge|fork|gate|glen|grove|hall|haven|head|hearth|heath|hill|hold|holm|hope|hurst|"
        "keep|lake|land|light|lock|march|mark|marsh|mead|mere|moor|mouth|peak|port|reach|ridge|rise|rock|run|shore|"
        "side|spire|spring|stead|ton|vale|view|wall|ward|watch|water|way|well|wick|wood|worth";
    constexpr std::string_view settler =
        "abbot|archer|baxter|boone|calder|carver|cobb|cooper|dalton|drover|ellis|farrow|fletcher|garrick|hale|harlow|"
        "hobb|ingram|jessup|keel|larkin|mabry|mercer|miller|nolan|oakes|parrish|pilgrim|quill|ranger|rigby|sawyer|"
        "sutter|tanner|tinker|tolliver|vance|warden|widow|yates";
    constexpr std::string_view place =
        "basin|beacon|camp|canyon|chance|claim|corner|crossing|deep|depot|draw|edge|end|ferry|flats|folly|gap|gulch|"
        "halt|harbour|heights|junction|landing|ledge|lode|lookout|luck|mesa|mile|mine|narrows|notch|outpost|point|"
        "post|prospect|range|refuge|rest|rim|roost|shoals|spur|stand|strike|trail|turn|wells|wharf|yard";
    constexpr std::string_view before = "big|broken|camp|cape|east|far|fort|great|high|inner|last|little|lost|low|"
                                        "lower|mount|new|north|old|outer|port|south|upper|west";
    return NameForms({{first, second},
                      {settler, "'s ", place},
                      {before, " ", first, second},
                      {first, second, " ", place},
                      {settler, "'s ", first, second},
                      {before, " ", first, second, " ", place},
                      {settler, "'s ", first, second, " ", place}});
}

NameForms bayerForms()
{
    constexpr std::string_view letter = "alpha|beta|gamma|delta|epsilon|zeta|eta|theta|iota|kappa|lambda|mu|nu|xi|"
                                        "omicron|pi|rho|sigma|tau|upsilon|phi|chi|psi|omega";
    constexpr std::string_view stem =
        "acr|aer|alc|ambr|anc|arb|ard|astr|aur|bal|bor|cal|camp|cand|cast|cerv|clav|cord|corv|cress|dol|dor|eld|equ|"
        "fal|falc|ferr|flor|fulg|gal|glad|hal|harp|hel|ign|lac|lam|lanc|lont|luc|lum|mal|mant|mer|mont|nav|nect|nimb|"
        "noct|olm|orb|pal|pard|pell|plum|quer|ran|rost|sal|scal|serr|sol|stell|tal|terr|torr|turr|umbr|urn|val|vel|"
        "vent|vesp|vir|vol|zon";
    constexpr std::string_view middle = "ab|ac|ad|am|and|ar|at|av|ec|el|em|end|er|est|ic|id|il|im|in|ir|ol|om|on|or|ul";
    constexpr std::string_view ending = "ae|arum|atis|ei|entis|i|iae|idis|ii|inis|is|onis|oris|orum";
    constexpr std::string_view lead = "1|2|3|4|5|6|7|8|9";
    constexpr std::string_view digit = "0|1|2|3|4|5|6|7|8|9";
    return NameForms({{letter, " ", stem, ending},
                      {lead, digit, " ", stem, ending},
                      {letter, " ", stem, middle, ending},
                      {lead, digit, " ", stem, middle, ending},
                      {letter, "-", lead, " ", stem, middle, ending},
                      {lead, digit, digit, " ", stem, middle, ending}});
}

NameForms easternForms()
{
    constexpr std::string_view syllable =
        "bai|bao|bei|bin|chai|chan|chen|cho|chu|chun|dai|dao|deng|fan|fei|feng|gao|guan|gyo|hae|hai|han|hao|heng|hua|"
        "huan|hui|hwa|hyun|ji|jia|jian|jin|jing|jiu|joon|jun|kai|kang|kei|kyo|kyu|lai|lan|lao|lei|lian|lin|ling|liu|"
        "long|luo|mao|mei|meng|min|ming|myo|nan|nuo|pei|ping|qi|qian|qin|qing|qiu|ran|ren|rin|rong|rui|ryo|ryu|sei|seo|"
        "shan|shao|shen|sho|shu|shui|song|sui|sung|tai|tao|ten|tian|tsu|wei|wen|won|wu|xia|xian|xin|xing|xuan|yan|yao|"
        "yeon|yi|yong|yuan|yue|yun|zen|zhao|zhen|zhou|zhu";
    return NameForms(
        {{syllable, syllable}, {syllable, " ", syllable, syllable}, {syllable, syllable, " ", syllable, syllable}});
}

NameForms machineForms()
{
    constexpr std::string_view unit =
        "ARC|ARRAY|AXIS|BANK|BUS|CACHE|CELL|CORE|DATUM|DRUM|FLUX|FORK|GATE|GRID|HASH|HEAP|"
        "HUB|INDEX|KERN|LATCH|LINK|LOOP|MESH|MUX|NODE|NULL|PORT|PROC|PULSE|QUEUE|RELAY|"
        "ROOT|SHARD|SHELL|SINK|STACK|SYNC|UNIT|VECT|VOX";
    constexpr std::string_view hex = "0|1|2|3|4|5|6|7|8|9|A|B|C|D|E|F";
    return NameForms({{unit, ".", hex, hex},
                      {unit, ".", hex, hex, hex},
                      {unit, ".", hex, hex, hex, hex},
                      {unit, ".", hex, hex, hex, ".", hex, hex}});
}

} // namespace starwright
