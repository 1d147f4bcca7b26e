<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/academie.rng" type="application/xml" schematypens="http://relaxng.org/ns/structure/1.0"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="fr" xml:id="R">
<teiHeader xml:lang="en">
  <fileDesc>
    <titleStmt>
      <title>La retourne</title>
      <respStmt xml:id="R.cleaner">
        <resp>Structure and corrections made by a program, from the OCR alone</resp>
        <name>academie ingest</name>
      </respStmt>
    <respStmt xml:id="R.editor-claude-a-language-model"><resp>Written and translated by a language model, as a sample</resp><name type="model">Claude, a language model</name></respStmt></titleStmt>
    <publicationStmt>
      <authority>Unpublished draft</authority>
      <idno type="format">1</idno>
    </publicationStmt>
    <sourceDesc>
      <bibl>A sample written by a language model for this toolkit. It is not a historical text, and its page was typeset by a program. <ptr type="ocr" target="../ocr/retourne.txt"/></bibl>
    </sourceDesc>
  </fileDesc>
  <encodingDesc>
    <editorialDecl>
      <correction method="markup"><p>Each misreading of the OCR is kept in sic, beside a corr that says who made it and how surely.</p></correction>
      <normalization><p>Ligatures and the long s are written as plain letters. Period spelling stays.</p></normalization>
      <hyphenation eol="all"><p>A hyphen that only splits a word between two lines is kept, as a weak pc. A sign such as ¬ that is taken for the hyphen of a compound is a strong pc.</p></hyphenation>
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
<facsimile>
<surface ulx="0" uly="0" lrx="1200" lry="1320">
<graphic url="../images/retourne/page-12.png"/>
<zone xml:id="R.zone.1" ulx="285" uly="88" lrx="326" lry="146"/>
<zone xml:id="R.zone.3" ulx="495" uly="92" lrx="880" lry="140"/>
<zone xml:id="R.zone.5" ulx="466" uly="208" lrx="924" lry="285"/>
<zone xml:id="R.zone.7" ulx="290" uly="308" lrx="1108" lry="444"/>
<zone xml:id="R.zone.8" ulx="393" uly="388" lrx="1107" lry="446"/>
<zone xml:id="R.zone.9" ulx="285" uly="448" lrx="1108" lry="506"/>
<zone xml:id="R.zone.10" ulx="284" uly="508" lrx="988" lry="566"/>
<zone xml:id="R.zone.11" ulx="334" uly="568" lrx="1107" lry="626"/>
<zone xml:id="R.zone.12" ulx="284" uly="628" lrx="903" lry="686"/>
<zone xml:id="R.zone.14" ulx="397" uly="712" lrx="465" lry="765"/>
<zone xml:id="R.zone.15" ulx="741" uly="712" lrx="941" lry="765"/>
<zone xml:id="R.zone.16" ulx="397" uly="772" lrx="582" lry="825"/>
<zone xml:id="R.zone.17" ulx="741" uly="772" lrx="915" lry="825"/>
<zone xml:id="R.zone.18" ulx="397" uly="832" lrx="570" lry="885"/>
<zone xml:id="R.zone.19" ulx="740" uly="832" lrx="955" lry="885"/>
<zone xml:id="R.zone.21" ulx="333" uly="920" lrx="1107" lry="978"/>
<zone xml:id="R.zone.22" ulx="285" uly="980" lrx="674" lry="1038"/>
<zone xml:id="R.zone.24" ulx="117" uly="396" lrx="195" lry="439"/>
<zone xml:id="R.zone.25" ulx="116" uly="440" lrx="193" lry="483"/>
<zone xml:id="R.zone.27" ulx="285" uly="1088" lrx="759" lry="1131"/>
<zone xml:id="R.zone.29" ulx="657" uly="1168" lrx="717" lry="1216"/>
</surface>
</facsimile>
<text><body>
<div type="source" xml:space="preserve">
<div type="entry" xml:id="R.la-retourne">
<pb n="12" facs="../images/retourne/page-12.png"/><lb n="1" facs="#R.zone.1"/><fw type="pageNum">12</fw>
<lb n="2"/>
<lb n="3" facs="#R.zone.3"/><fw type="header">LES JEUX D’UN SOIR.</fw>
<lb n="4"/>
<head>
<lb n="5" facs="#R.zone.5"/><s xml:id="R.5.1">LA RETOURNE.</s></head>
<lb n="6"/>
<p>
<lb n="7" facs="#R.zone.7"/><s xml:id="R.7.1">CE jeu se joue à deux personnes, avec
<lb n="8" facs="#R.zone.8"/>un jeu entier (*)<note place="foot">
<lb n="27" facs="#R.zone.27"/><s xml:id="R.27.1">(*) Celui de cinquante-deux cartes.</s></note>.</s> <s xml:id="R.8.1">Chacun met un<note place="margin">
<lb n="24" facs="#R.zone.24"/><s xml:id="R.24.1">De la
<lb n="25" facs="#R.zone.25"/>mise.</s></note> je<pc force="weak">-</pc><lb n="9" facs="#R.zone.9" break="no"/>ton à la poule, et reçoit une carte, qu’il peut
<lb n="10" facs="#R.zone.10"/>garder, ou changer en payant un jeton.</s></p>
<p>
<lb n="11" facs="#R.zone.11"/><s xml:id="R.11.1">Celui qui a le plus de points gagne la pou<pc force="weak">-</pc><lb n="12" facs="#R.zone.12" break="no"/>le, et voici ce que valent les cartes :</s></p>
<lb n="13"/>
<table>
<row><cell>
<lb n="14" facs="#R.zone.14"/><s xml:id="R.14.1">L’as</s></cell><cell>
<lb n="15" facs="#R.zone.15"/><s xml:id="R.15.1">onze points</s></cell></row>
<row><cell>
<lb n="16" facs="#R.zone.16"/><s xml:id="R.16.1">Une figure</s></cell><cell>
<lb n="17" facs="#R.zone.17"/><s xml:id="R.17.1">dix points</s></cell></row>
<row><cell>
<lb n="18" facs="#R.zone.18"/><s xml:id="R.18.1">Les autres</s></cell><cell>
<lb n="19" facs="#R.zone.19"/><s xml:id="R.19.1">leur nombre</s></cell></row></table>
<lb n="20"/>
<p>
<lb n="21" facs="#R.zone.21"/><s xml:id="R.21.1">Si les points sont égaux, la poule demeure
<lb n="22" facs="#R.zone.22"/>pour le coup suivant.</s></p>
<lb n="23"/>
<lb n="26"/>
<lb n="28"/>
<lb n="29" facs="#R.zone.29"/><fw type="sig">A ij</fw>
<lb n="30"/></div>
</div>
<div type="translation" resp="#R.editor-claude-a-language-model" xml:lang="en">
<ab corresp="#R.5.1">THE TURN-UP.</ab>
<ab corresp="#R.7.1">This game is played by two people, with a full pack (*).</ab>
<ab corresp="#R.27.1">(*) That of fifty-two cards.</ab>
<ab corresp="#R.8.1">Each puts a counter in the poule, and receives a card, which he may keep, or change by paying a counter.</ab>
<ab corresp="#R.24.1">Of the stake.</ab>
<ab corresp="#R.11.1">He who has the most points wins the poule, and here is what the cards are worth:</ab>
<ab corresp="#R.14.1">The ace</ab>
<ab corresp="#R.15.1">eleven points</ab>
<ab corresp="#R.16.1">A court card</ab>
<ab corresp="#R.17.1">ten points</ab>
<ab corresp="#R.18.1">The others</ab>
<ab corresp="#R.19.1">their number</ab>
<ab corresp="#R.21.1">If the points are equal, the poule stays for the next deal.</ab>
</div></body></text>
</TEI>
