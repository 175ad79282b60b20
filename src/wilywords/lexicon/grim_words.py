"""Words that may be in a puzzle, but that nobody wants ringed on a book's cover."""

from functools import cache

from wilywords.lexicon.languages import grid_letters
from wilywords.lexicon.rude_words import is_rude

# Model-written: death, violence, illness, crime, vice and insult. A star stands for any ending.
# Catching a harmless word costs nothing, since the cover has many others to choose from.
_GRIM = {
    "en": """abort* abus* addict* afraid aggress* agon* alcohol* ammo ammunition anger* angr*
    anguish* anxi* arrest* arson* assassin* assault* atroci* attack* autops* awful* bad badly
    bankrupt* behead* bereave* betray* bigot* bleed* blind* blood* bomb* bore bored* boring*
    breast* bribe* brothel* bruis* brutal* bullet bullie* bully* burglar* burial buried bury
    cancer* casualt* catastroph* cemeter* cheat* choke* choking cigar* cocaine coffin* coma
    condom convict* corpse* corrupt* coward* crash* crime* crimin* crippl* crisis cruel* curse*
    cursing danger* dead* deaf* death* debt* decay* deceas* deceit* deceiv* defect* deform*
    dementia demon depress* despair* despis* destroy* destruct* devil* diarrh* die died dirt*
    disast* diseas* disgrac* disgust* divorc* doom* dread* drown* drug* drunk* dull* dumb* dying
    enem* epidemic evil* execut* fail* famine fascis* fat fatal* fatt* fear* feeble* filth* fool*
    fraud* funeral* garbage genocid* gloom* grave graveyard grief* griev* guilt* gun gunfire gunm*
    gunned gunsh* hanged harass* harm harmed harmful* hate* hating hatred hearse heroin hijack*
    holocaust homeless* homicid* hopeless* horri* horror* hospice hostage hurt* ill illegal*
    illness* impoten* incest* infect* injur* insan* insult* jail* kidnap* kill* lame lethal* liar
    lonel* loser lunatic lust* lynch* maim* malignan* massacr* miscarr* miser* molest* morgue
    mourn* murder* mutilat* nast* nause* obes* obscen* opium overdos* pain pained painful* panic*
    paraly* pathetic* pistol plague* poison* poor* poverty pregnan* prison* prostitut* psycho*
    puke* punish* pus racis* rape* raping rapist rifle riot* rob robbe* robbing rot rotten rotting
    sad sadd* sadis* sadly sadness scam* scandal* scum* senil* sewage sewer sex* shame* shoot*
    shot shotgun sick* sin sinful sinner slain slaughter* slave* slay* slum sorrow* stab stabb*
    starv* steal* stink* stole* strangl* stroke stupid* suck* suffer* suffocat* suicid* terribl*
    terrif* terror* theft thief thiev* threat* thug tobacco tomb tortur* toxi* traged* tragic*
    traitor* trash* trauma* tumor tumour ugl* ulcer* urin* useless* victim* violat* violen*
    virus* vomit* war warfare weapon* widow* worse* worst worthless* wound*""",
    "de": """angst* blut* bombe* droge* dumm* ekel* elend* folter* gefängnis* gewalt* gift* grab
    hass* hässlich* krank* krebs krieg* leiche* mord* mörder* opfer* sarg schmerz* sklav* sterb*
    terror* teufel* tod* tot tote* töt* trauer* traurig* unfall* verbrech* waffe* wunde""",
    "es": """arma asesin* ataúd bomba* cadáver* cáncer* cárcel* crimen* diablo* dolor* droga*
    enferm* esclav* fea feo funeral* guerra* herid* matar* miedo* morir* muert* odi* pistola*
    sangr* suicid* terror* tont* tortur* triste* tumba veneno* víctima* violen*""",
    "fr": """arme assassin* bless* bombe* cadavre* cancer* cercueil* crim* deuil* diable* douleur*
    drogu* esclav* guerre* haine* laid laide malad* meurt* mort* mourir peur* poison* prison*
    sang suicid* terreur* terror* tombe* tortur* triste* tué* victime* viol violen*""",
}


def is_grim(word: str, language: str) -> bool:
    """Whether a word, or any word of a phrase, is grim or rude in this language."""
    whole, beginnings = _keys(language)
    return any(
        is_rude(part, language)
        or (key := _key(part)).startswith(beginnings)
        or not whole.isdisjoint((key, key.removesuffix("S")))
        for part in (word, *word.replace("-", " ").split())
    )


@cache
def _keys(language: str) -> tuple[frozenset[str], tuple[str, ...]]:
    entries = _GRIM.get(language, "").split()
    whole = frozenset(_key(entry) for entry in entries if not entry.endswith("*"))
    return whole, tuple(_key(entry) for entry in entries if entry.endswith("*"))


def _key(word: str) -> str:
    return "".join(grid_letters(word, "", strip_accents=True))
