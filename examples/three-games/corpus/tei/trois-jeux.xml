<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/academie.rng" type="application/xml" schematypens="http://relaxng.org/ns/structure/1.0"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="fr" xml:id="T">
<teiHeader xml:lang="en">
  <fileDesc>
    <titleStmt>
      <title>Trois jeux</title>
      <respStmt xml:id="T.cleaner">
        <resp>Structure and corrections made by a program, from the OCR alone</resp>
        <name>academie ingest</name>
      </respStmt>
      <respStmt xml:id="T.editor-claude-a-language-model"><resp>Written and translated by a language model, as a sample</resp><name type="model">Claude, a language model</name></respStmt>
    </titleStmt>
    <publicationStmt>
      <authority>Unpublished draft</authority>
      <idno type="format">1</idno>
    </publicationStmt>
    <sourceDesc>
      <bibl>A sample written by a language model for this toolkit. It is not a historical text. <ptr type="ocr" target="../ocr/trois-jeux.txt"/></bibl>
    </sourceDesc>
  </fileDesc>
  <encodingDesc>
    <editorialDecl>
      <correction method="markup"><p>Each misreading of the OCR is kept in sic, beside a corr that says who made it and how surely.</p></correction>
      <normalization><p>Ligatures and the long s are written as plain letters. Period spelling stays.</p></normalization>
      <hyphenation eol="all"><p>A hyphen that only splits a word between two lines is kept, as a pc.</p></hyphenation>
      <segmentation><p>Each sentence is an s. An lb starts a line of the OCR file. Spaces in the source div are the OCR's own: do not indent or rewrap it.</p></segmentation>
    </editorialDecl>
    <refsDecl>
      <citeStructure unit="source" match="/TEI" use="@xml:id">
        <citeStructure unit="entry" match=".//div[@type='entry']" use="substring-after(@xml:id, '.')" delim="."/>
        <citeStructure unit="sentence" match=".//div[@type='source']//s" use="substring-after(@xml:id, '.')" delim="."/>
        <citeStructure unit="line" match=".//div[@type='source']//lb" use="@n" delim=":"/>
      </citeStructure>
    </refsDecl>
    <listPrefixDef>
      <prefixDef ident="crux" matchPattern="([^/]+)/(.+)" replacementPattern="../rules/$1.rules#$2"><p>A crux in a game's rule file.</p></prefixDef>
    </listPrefixDef>
    <variantEncoding method="parallel-segmentation" location="internal"/>
  </encodingDesc>
</teiHeader>
<text><body>
<div type="source" xml:space="preserve">
<div type="entry" xml:id="T.whist">
<p>
<lb n="1"/><s xml:id="T.1.1">WHIST (jeu du).</s> <s xml:id="T.1.2">On joue à quatre, deux contre deux, chacun en face de son partenaire.</s></p>
<p>
<lb n="2"/><s xml:id="T.2.1">Le donneur distribue treize cartes à chacun, et montre la dernière des siennes, qui fait l'atout.</s></p>
<p>
<lb n="3"/><s xml:id="T.3.1">Le joueur qui suit le donneur entame, et celui qui fait une levée entame la suivante.</s></p>
<p>
<lb n="4"/><s xml:id="T.4.1">L'as est la plus forte carte.</s> <s xml:id="T.4.2">On doit fournir de la couleur demandée si on le peut.</s></p>
<p>
<lb n="5"/><s xml:id="T.5.1">Pour chaque levée qu'un camp fait au delà de six, chacun de ses joueurs reçoit un jeton d'un adversaire.</s></p></div>
<div type="entry" xml:id="T.huit">
<lb n="6"/>
<p>
<lb n="7"/><s xml:id="T.7.1">HUIT (jeu du).</s> <s xml:id="T.7.2">On joue de deux à cinq, avec un jeu entier.</s></p>
<p>
<lb n="8"/><s xml:id="T.8.1">Chacun reçoit cinq cartes, et l'on en retourne une pour commencer le tas.</s></p>
<p>
<lb n="9"/><s xml:id="T.9.1">Chacun à son tour pose une carte du même rang ou de la même couleur que la dernière.</s></p>
<p>
<lb n="10"/><s xml:id="T.10.1">Le huit se pose sur toute carte, et celui qui le pose nomme la couleur à suivre.</s></p>
<p>
<lb n="11"/><s xml:id="T.11.1">Qui ne peut poser prend une carte au talon, ou passe si le talon est vide.</s></p>
<p>
<lb n="12"/><s xml:id="T.12.1">Le premier qui n'a plus de cartes reçoit de chacun un jeton par carte restante ; si tous passent, le coup est nul.</s></p></div>
<div type="entry" xml:id="T.scopa">
<lb n="13"/>
<p>
<lb n="14"/><s xml:id="T.14.1">SCOPA (jeu de la).</s> <s xml:id="T.14.2">On joue à deux ou à trois, avec quarante cartes, sans les huit, les neuf ni les dix.</s></p>
<p>
<lb n="15"/><s xml:id="T.15.1">Le valet vaut huit, la dame neuf, le roi dix, et les autres cartes leur nombre.</s></p>
<p>
<lb n="16"/><s xml:id="T.16.1">On étale quatre cartes, puis on en donne trois à chacun, et de même jusqu'à la fin du talon.</s></p>
<p>
<lb n="17"/><s xml:id="T.17.1">Chacun à son tour prend, avec une de ses cartes, des cartes étalées qui font la même somme ; une carte qui ne peut rien prendre s'étale.</s></p>
<p>
<lb n="18"/><s xml:id="T.18.1">Une carte seule de même valeur doit être prise de préférence.</s></p>
<p>
<lb n="19"/><s xml:id="T.19.1">Le dernier qui a pris ramasse ce qui reste.</s></p>
<p>
<lb n="20"/><s xml:id="T.20.1">Chacun paye un jeton à qui vide la table, un à qui a le plus de cartes, et un à qui a le sept de carreau.</s></p>
<lb n="21"/></div>
</div>
<div type="translation" xml:lang="en">
<ab corresp="#T.1.1" resp="#T.editor-claude-a-language-model">WHIST (game of).</ab>
<ab corresp="#T.1.2" resp="#T.editor-claude-a-language-model">Four play, two against two, each opposite his partner.</ab>
<ab corresp="#T.2.1" resp="#T.editor-claude-a-language-model">The dealer gives thirteen cards to each, and shows the last of his own, which makes trumps.</ab>
<ab corresp="#T.3.1" resp="#T.editor-claude-a-language-model">The player after the dealer leads, and whoever takes a trick leads to the next.</ab>
<ab corresp="#T.4.1" resp="#T.editor-claude-a-language-model">The ace is the strongest card.</ab>
<ab corresp="#T.4.2" resp="#T.editor-claude-a-language-model">One must follow the suit led if one can.</ab>
<ab corresp="#T.5.1" resp="#T.editor-claude-a-language-model">For each trick that a side takes beyond six, each of its players receives a counter from an opponent.</ab>
<ab corresp="#T.7.1" resp="#T.editor-claude-a-language-model">EIGHTS (game of).</ab>
<ab corresp="#T.7.2" resp="#T.editor-claude-a-language-model">Two to five play, with a full pack.</ab>
<ab corresp="#T.8.1" resp="#T.editor-claude-a-language-model">Each receives five cards, and one is turned up to begin the heap.</ab>
<ab corresp="#T.9.1" resp="#T.editor-claude-a-language-model">Each in turn lays a card of the same rank or the same suit as the last.</ab>
<ab corresp="#T.10.1" resp="#T.editor-claude-a-language-model">An eight is laid on any card, and whoever lays it names the suit to follow.</ab>
<ab corresp="#T.11.1" resp="#T.editor-claude-a-language-model">Whoever cannot lay takes a card from the stock, or passes if the stock is empty.</ab>
<ab corresp="#T.12.1" resp="#T.editor-claude-a-language-model">The first to have no more cards receives from each a counter for every card left; if all pass, the deal is void.</ab>
<ab corresp="#T.14.1" resp="#T.editor-claude-a-language-model">SCOPA (game of).</ab>
<ab corresp="#T.14.2" resp="#T.editor-claude-a-language-model">Two or three play, with forty cards, without the eights, nines or tens.</ab>
<ab corresp="#T.15.1" resp="#T.editor-claude-a-language-model">The knave is worth eight, the queen nine, the king ten, and the other cards their number.</ab>
<ab corresp="#T.16.1" resp="#T.editor-claude-a-language-model">Four cards are spread out, then three are given to each, and so on to the end of the stock.</ab>
<ab corresp="#T.17.1" resp="#T.editor-claude-a-language-model">Each in turn takes, with one of his cards, spread cards that make the same sum; a card that can take nothing is spread out.</ab>
<ab corresp="#T.18.1" resp="#T.editor-claude-a-language-model">A single card of the same value must be taken in preference.</ab>
<ab corresp="#T.19.1" resp="#T.editor-claude-a-language-model">The last to have taken picks up what is left.</ab>
<ab corresp="#T.20.1" resp="#T.editor-claude-a-language-model">Each pays a counter to whoever clears the table, one to whoever has the most cards, and one to whoever has the seven of diamonds.</ab>
</div>
</body></text>
</TEI>
