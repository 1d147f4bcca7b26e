<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/academie.rng" type="application/xml" schematypens="http://relaxng.org/ns/structure/1.0"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="fr" xml:id="S">
<teiHeader xml:lang="en">
  <fileDesc>
    <titleStmt>
      <title>La carte haute</title>
      <respStmt xml:id="S.cleaner">
        <resp>Structure and corrections made by a program, from the OCR alone</resp>
        <name>academie ingest</name>
      </respStmt>
      <respStmt xml:id="S.editor-claude-a-language-model"><resp>Written and translated by a language model, as a sample</resp><name type="model">Claude, a language model</name></respStmt>
    </titleStmt>
    <publicationStmt>
      <authority>Unpublished draft</authority>
      <idno type="format">1</idno>
    </publicationStmt>
    <sourceDesc>
      <bibl>A sample written by a language model for this toolkit. It is not a historical text. <ptr type="ocr" target="../ocr/carte-haute.txt"/></bibl>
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
<div type="entry" xml:id="S.carte-haute">
<p>
<lb n="1"/><s xml:id="S.1.1">CARTE HAUTE (jeu de la).</s> <s xml:id="S.1.2">Ce jeu se joue de deux à six personnes, avec un jeu entier.</s></p>
<p>
<lb n="2"/><s xml:id="S.2.1">Chacun met un jeton à la poule, et reçoit une carte.</s></p>
<p>
<lb n="3"/><s xml:id="S.3.1">Chacun à son tour garde sa carte, ou la change en payant un jeton.</s></p>
<p>
<lb n="4"/><s xml:id="S.4.1">La plus haute carte gagne la poule ; si les plus hautes sont égales, la poule reste.</s></p>
<lb n="5"/></div>
</div>
<div type="translation" xml:lang="en">
<ab corresp="#S.1.1" resp="#S.editor-claude-a-language-model">HIGH CARD (game of).</ab>
<ab corresp="#S.1.2" resp="#S.editor-claude-a-language-model">This game is played by two to six people, with a full pack.</ab>
<ab corresp="#S.2.1" resp="#S.editor-claude-a-language-model">Each puts a counter in the poule, and receives one card.</ab>
<ab corresp="#S.3.1" resp="#S.editor-claude-a-language-model">Each in turn keeps his card, or changes it by paying a counter.</ab>
<ab corresp="#S.4.1" resp="#S.editor-claude-a-language-model">The highest card wins the poule; if the highest are equal, the poule stays.</ab>
</div>
</body></text>
</TEI>
