const BELTH_EXTRAS = `
*NC̥ = *[+nas,-syl] [-voi]
*Complex`;

/** Belth (2023), example 40. ɘ is how the corpus writes schwa. */
const GERMAN = `insert: ɘ
*[+voi,-son]. = *[+voi,-son] {.,#}
Max
Dep
Ident(voi)
Ident(son)
Ident(nas)`;

/** Belth (2023), example 45. The corpus marks no affixes, and writes the inserted vowel ɪ. */
const ENGLISH = `insert: ɪ
suffixes: z, d
Agree(voi) = Agree(voi) of [-son]
*SS = *[+sib] [+sib]
*VN = *[+syl,-nas] [+cons,+nas]
*TT = *[-cont,-distr,-son] [-cont,-distr,-son]
Max-stem
Max-affix
Dep
Ident-stem(voi)
Ident-affix(voi)
Ident-stem(son)
Ident-affix(son)
Ident-stem(nas)
Ident-affix(nas)`;

/** Prince & Tesar (1999), as in Albro (2000), section 2.1.1. */
const AZBA = `inventory: a p b s z
Agree(voi) = Agree(voi) of [-son]
*b = *[-son,-cont,+voi]
*z = *[-son,+cont,+voi]
stop-voi/Ons = Ident(voi) of [-son,-cont] / __ V
stop-voi = Ident(voi) of [-son,-cont]
fr-voi/Ons = Ident(voi) of [-son,+cont] / __ V
fr-voi = Ident(voi) of [-son,+cont]`;

/** Hayes (1999), as in Albro (2000), section 2.2.1. */
const PSEUDO_KOREAN = `inventory: a t d tʰ dʰ
*voi = *[-son,+voi]
*VTV = *[+voi] [-voi] [+voi]
*asp = *[+sg]
*dʰ = *[+voi,+sg]
Ident(asp)/_V = Ident(sg) / __ V
Ident(asp) = Ident(sg)
Ident(voice)/_V = Ident(voi) / __ V
Ident(voice) = Ident(voi)`;

/** The definitions of the built-in constraint sets, by name. */
export const BUILT_IN_SETS: ReadonlyMap<string, string> = new Map([
  ["azba", AZBA],
  ["pseudo-korean", PSEUDO_KOREAN],
  ["german-oracle", GERMAN],
  ["german-ucon", GERMAN + BELTH_EXTRAS],
  ["english-oracle", ENGLISH],
  ["english-ucon", ENGLISH + BELTH_EXTRAS],
]);
