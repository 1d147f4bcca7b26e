<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/academie.rng" type="application/xml" schematypens="http://relaxng.org/ns/structure/1.0"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="fr" xml:id="V">
<teiHeader xml:lang="en">
  <fileDesc>
    <titleStmt>
      <title>Les jeux des veillées</title>
      <respStmt xml:id="V.cleaner">
        <resp>Structure and corrections made by a program, from the OCR alone</resp>
        <name>academie ingest</name>
      </respStmt>
      <respStmt xml:id="V.editor-a-language-model"><resp>Proofing</resp><name>A language model</name></respStmt>
    </titleStmt>
    <publicationStmt>
      <authority>Unpublished draft</authority>
      <idno type="format">1</idno>
    </publicationStmt>
    <sourceDesc>
      <bibl><ptr type="ocr" target="../ocr/soirees.txt"/></bibl>
      <listWit>
        <witness xml:id="V.print">The page, which is made up.</witness>
        <witness xml:id="V.copy" n="copy">Another copy, made up too.</witness>
      </listWit>
    </sourceDesc>
  </fileDesc>
  <revisionDesc status="draft">
<change type="replaced" target="#V.12.1" who="#V.editor-a-language-model" when="2026-12-25">Replaced the correction “l'envie”.</change>
<change type="checked" subtype="text" n="c94fc6adc59d" target="#V.1.2" who="#V.editor-a-language-model" when="2026-12-25">Checked the text.</change>
<change type="checked" subtype="translation" n="48283356f79d" target="#V.1.2" who="#V.editor-a-language-model" when="2026-12-25">Checked the translation.</change>
<change type="checked" subtype="text" n="3077f3efd93d" target="#V.3.1" who="#V.editor-a-language-model" when="2026-12-25">Checked the text.</change>
</revisionDesc>
</teiHeader>
<text><body>
<div type="source">
<div type="entry" xml:id="V.tourniquet">
<p>
<lb n="1"/><s xml:id="V.1.1">TOURNIQUET (jeu du).</s> <s xml:id="V.1.2">On joue de deux à cinq personnes, avec un dé à six faces.</s></p>
<p>
<lb n="2"/><s xml:id="V.2.1">Chacun achète vingt jetons, et en met deux au <term ref="glossary.xml#panier.1">panier</term> à chaque coup.</s></p>
<p>
<lb n="3"/><s xml:id="V.3.1">Chacun à son tour jette le dé, et avance d'autant de cases; il peut le jeter encore, ou s'arrêter.</s></p>
<p>
<lb n="4"/><s xml:id="V.4.1">Celui qui passe <app type="variant"><lem wit="#V.print">douze</lem><rdg wit="#V.copy">treize</rdg></app> retourne au départ, et doit trois jetons, qu'il paye au coup suivant.</s></p>
<p>
<lb n="5"/><s xml:id="V.5.1">Le plus avancé prend la moitié du panier; s'ils sont plusieurs, ils la partagent, et le reste demeure.</s></p>
<p>
<lb n="6"/><s xml:id="V.6.1">Qui souffle sur le dé paye un jeton à chacun. <anchor xml:id="V.6.2"/>La partie finit dès qu'un joueur a marqué trois fois.</s></p></div>
<div type="entry" xml:id="V.marjolaine">
<lb n="7"/>
<p>
<lb n="8"/><s xml:id="V.8.1">MARJOLAINE (jeu de la).</s> <s xml:id="V.8.2">Ce jeu étoit <choice><sic>fort</sic><corr resp="#V.editor-a-language-model" cert="medium">fors</corr></choice> en usage dans les veillées.</s></p>
<p>
<lb n="9"/><s xml:id="V.9.1">On y joue de deux à quatre, avec vingt-quatre cartes, de l'as au six.</s></p>
<p>
<lb n="10"/><s xml:id="V.10.1">Chacun met un jeton à la <choice><sic>ponle</sic><corr resp="#V.cleaner" cert="medium">poule</corr></choice>, et reçoit trois <choice><sic>caries</sic><corr resp="#V.cleaner" cert="high">cartes</corr></choice>; on en retourne une sur la table.</s></p>
<p>
<lb n="11"/><s xml:id="V.11.1">Chacun peut troquer une de ses cartes contre la retourne, ou en écarter une ou deux pour en prendre autant.</s></p>
<p>
<lb n="12"/><s xml:id="V.12.1">On parle ensuite: on passe, on tient, ou l'on renvie d'un à trois jetons, mais jamais plus de deux fois.</s></p>
<p>
<lb n="13"/><s xml:id="V.13.1">Le bouquet est de trois cartes d'un même point, la guirlande de trois cartes qui se suivent en même couleur, la paire de deux cartes d'un même point; tout le reste est feuille.</s></p>
<p>
<lb n="14"/><s xml:id="V.14.1">Le bouquet l'emporte sur la guirlande, la guirlande sur la paire, et la paire sur la feuille.</s></p>
<p>
<lb n="15"/><s xml:id="V.15.1">Le meilleur jeu gagne la <term ref="glossary.xml#poule.1">poule</term>; on paye en outre trois jetons au bouquet, et deux à la guirlande.</s></p>
<p>
<lb n="16"/><s xml:id="V.16.1">Entre jeux pareils, le <app type="emendation"><lem resp="#V.editor-a-language-model" cert="medium">plus grand nombre</lem><rdg wit="#V.print">plus</rdg><note xml:lang="en">Two words seem to be lost.</note></app> de points l'emporte.</s> <s xml:id="V.16.2">Il ne faut pas renvier sans beau jeu.</s></p>
<p>
<lb n="17"/><s xml:id="V.17.1">Le dernier à parler a quelque avantage.</s></p></div>
<div type="entry" xml:id="V.chandelle">
<lb n="18"/>
<p>
<pb n="12"/><lb n="19"/><s xml:id="V.19.1">CHANDELLE (jeu de la).</s> <s xml:id="V.19.2">On joue à trois ou à quatre, avec les figures, les dix et les as.</s></p>
<p>
<lb n="20"/><s xml:id="V.20.1">Chacun reçoit trois cartes, et en passe une à son voisin sans la montrer.</s></p>
<p>
<lb n="21"/><s xml:id="V.21.1">Le premier nomme la triomphe, et désigne son associé.</s></p>
<p>
<lb n="22"/><s xml:id="V.22.1">Il faut fournir de la couleur, et monter si l'on peut; l'as est la plus forte carte.</s></p>
<p>
<lb n="23"/><s xml:id="V.23.1">Chaque levée vaut un jeton, que paye le donneur; la dernière en vaut autant à l'associé du premier, s'il la fait.</s></p>
<p>
<lb n="24"/><s xml:id="V.24.1">Voyez, pour le <choice><sic>surplus</sic><corr resp="#V.editor-a-language-model" cert="low"><gap reason="illegible"/></corr></choice>, le jeu de la triomphe.</s></p>
<lb n="25"/></div>
</div>
<div type="translation" xml:lang="en">
<ab corresp="#V.1.1" resp="#V.editor-a-language-model">TOURNIQUET (game of).</ab>
<ab corresp="#V.1.2" resp="#V.editor-a-language-model">Two to five people play, with a six-sided die.</ab>
<ab corresp="#V.2.1" resp="#V.editor-a-language-model">Each buys twenty counters, and puts two in the <term ref="glossary.xml#panier.1">basket</term> at each turn.</ab>
<ab corresp="#V.3.1" resp="#V.editor-a-language-model">Each in turn throws the die, and moves on as many squares; he may throw again, or stop.</ab>
<ab corresp="#V.10.1" resp="#V.editor-a-language-model">Each puts a counter in the pool, and receives three cards; one is turned up on the table.</ab>
<ab corresp="#V.12.1" resp="#V.editor-a-language-model">Then they speak: one passes, holds, or raises by one to three counters, but never more than twice.</ab>
<ab corresp="#V.20.1" resp="#V.editor-a-language-model">Each receives three cards, and passes one to his neighbour without showing it.</ab>
</div>
<div type="notes" resp="#V.editor-a-language-model" xml:lang="en">
<note target="#V.5.1">On <foreign xml:lang="fr">moitié</foreign>, see <ref target="crux:tourniquet/half">the crux</ref>.</note>
</div>
</body></text>
</TEI>
