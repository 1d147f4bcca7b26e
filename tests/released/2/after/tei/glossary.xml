<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/academie.rng" type="application/xml" schematypens="http://relaxng.org/ns/structure/1.0"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="en">
<teiHeader>
  <fileDesc>
    <titleStmt>
      <title>Glossary</title>
      <respStmt xml:id="file-glossary.editor-a-made-up-editor"><resp>Glossary</resp><name>A made-up editor</name></respStmt>
    </titleStmt>
    <publicationStmt>
      <authority>Unpublished draft</authority>
      <idno type="format">1</idno>
    </publicationStmt>
    <sourceDesc><p>Written for this edition.</p></sourceDesc>
  </fileDesc>
</teiHeader>
<text><body>
<div type="glossary">
<entry>
<form><orth xml:lang="fr">poule</orth></form>
<sense resp="#file-glossary.editor-a-made-up-editor" xml:id="poule.1"><gloss>the pool</gloss><def>What all stake.</def></sense>
</entry>
</div>
</body></text>
</TEI>
