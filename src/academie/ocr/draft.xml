<?xml-model href="../schema/academie.rng" type="application/xml" schematypens="http://relaxng.org/ns/structure/1.0"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="fr">
<teiHeader xml:lang="en">
  <fileDesc>
    <titleStmt>
      <title/>
      <respStmt>
        <resp>Structure and corrections made by a program, from the OCR alone</resp>
        <name>academie ingest</name>
      </respStmt>
    </titleStmt>
    <publicationStmt>
      <authority>Unpublished draft</authority>
      <idno type="format">1</idno>
    </publicationStmt>
    <sourceDesc>
      <bibl><ptr type="ocr"/></bibl>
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
<text><body>
<div type="source" xml:space="preserve"/>
</body></text>
</TEI>
