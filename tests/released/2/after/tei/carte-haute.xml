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
      <respStmt xml:id="S.editor-a-made-up-editor"><resp>Proofing</resp><name>A made-up editor</name></respStmt>
      <respStmt xml:id="S.editor-a-made-up-reviewer"><resp>Review</resp><name>A made-up reviewer</name></respStmt>
      <respStmt xml:id="S.editor-academie-collate"><resp>Variants found by a program</resp><name>academie collate</name></respStmt>
    </titleStmt>
    <publicationStmt>
      <authority>Unpublished draft</authority>
      <idno type="format">1</idno>
    </publicationStmt>
    <sourceDesc>
      <bibl>A sample written by a language model for this toolkit. It is not a historical text. <ptr type="ocr" target="../ocr/carte-haute.txt"/></bibl>
      <listWit>
<witness xml:id="S.print">The page from which the OCR was made.</witness>
<witness xml:id="S.B" n="B">Another copy.<ptr type="text" target="../witnesses/S.B.txt"/></witness>
</listWit>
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
  <revisionDesc status="draft">
<change type="marked" target="#S.2.1" who="#S.editor-a-made-up-editor" when="2026-12-30">Marked “poule” as poule.1.</change>
<change type="marked" target="#S.2.1" who="#S.editor-a-made-up-editor" when="2026-12-30">Marked “poule” as poule.1.</change>
<change type="checked" subtype="text" n="7bb455579c42" target="#S.2.1" who="#S.editor-a-made-up-editor" when="2026-12-30">Checked the text.</change>
<change type="divided" target="#S.3.1" who="#S.editor-a-made-up-editor" when="2026-12-30">Split off S.3.2.</change>
<change type="checked" subtype="text" n="3582fad05068" target="#S.1.2" who="#S.editor-a-made-up-reviewer" when="2026-12-30">Checked the text.</change>
<change type="replaced" target="#S.4.1" who="#S.editor-a-made-up-reviewer" when="2026-12-30">Replaced the translation “The highest card wins the poule; if the highest are equal, the poule stays.”</change>
<change type="review" subtype="translation" status="rewrites" n="bd0df612e2a0" target="#S.4.1" who="#S.editor-a-made-up-reviewer" when="2026-12-30"><note>Shorter.</note></change>
<change type="review" subtype="clause" status="doubts" n="de27c91e4e5f" target="#S.1.1" who="#S.editor-a-made-up-reviewer" when="2026-12-30"><ident>carte-haute/players</ident><note>Six?</note></change>
<change type="review" subtype="crux" status="prefers" n="2a14a9e94306" target="#S.4.1" who="#S.editor-a-made-up-reviewer" when="2026-12-30"><ident>carte-haute/ace</ident><code>high</code></change>
</revisionDesc>
</teiHeader>
<text><body>
<div type="source" xml:space="preserve">
<div type="entry" xml:id="S.carte-haute">
<p>
<lb n="1"/><s xml:id="S.1.1">CARTE HAUTE (jeu de la).</s> <s xml:id="S.1.2">Ce jeu se joue de deux à <app type="variant"><lem resp="#S.editor-academie-collate">six</lem><rdg wit="#S.B">huit</rdg></app> personnes, avec un jeu entier.</s></p>
<p>
<lb n="2"/><s xml:id="S.2.1">Chacun met un jeton à la <term ref="glossary.xml#poule.1">poule</term>, et <app type="emendation"><lem resp="#S.editor-a-made-up-editor" cert="high">prend</lem><rdg wit="#S.print">reçoit</rdg><note xml:lang="en">A trial.</note></app> une carte.</s></p>
<p>
<lb n="3"/><s xml:id="S.3.1">Chacun à son tour garde sa carte,</s> <s xml:id="S.3.2">ou la change en payant un jeton.</s></p>
<p>
<lb n="4"/><s xml:id="S.4.1">La plus haute carte gagne la poule ; si les plus hautes sont égales, la poule reste.</s></p>
<lb n="5"/></div>
</div>
<div type="translation" xml:lang="en">
<ab corresp="#S.1.1" resp="#S.editor-claude-a-language-model">HIGH CARD (game of).</ab>
<ab corresp="#S.1.2" resp="#S.editor-claude-a-language-model">This game is played by two to six people, with a full pack.</ab>
<ab corresp="#S.2.1" resp="#S.editor-claude-a-language-model">Each puts a counter in the <term ref="glossary.xml#poule.1">poule</term>, and receives one card.</ab>
<ab corresp="#S.3.1" resp="#S.editor-claude-a-language-model">Each in turn keeps his card,</ab>
<ab corresp="#S.3.2" resp="#S.editor-claude-a-language-model">or changes it by paying a counter.</ab>
<ab corresp="#S.4.1" resp="#S.editor-claude-a-language-model #S.editor-a-made-up-reviewer">The top card wins; on a tie the poule stays.</ab>
</div>
<div type="notes" xml:lang="en">
<note target="#S.2.1" resp="#S.editor-a-made-up-editor">A note.</note>
</div>
</body></text>
</TEI>
