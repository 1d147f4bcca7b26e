<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/academie.rng" type="application/xml" schematypens="http://relaxng.org/ns/structure/1.0"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="en">
<teiHeader>
  <fileDesc>
    <titleStmt>
      <title>Commentary</title>
    </titleStmt>
    <publicationStmt>
      <authority>Unpublished draft</authority>
      <idno type="format">1</idno>
    </publicationStmt>
    <!-- The title of the whole edition. -->
    <seriesStmt><title>Jeux</title></seriesStmt>
    <sourceDesc><p>Written for this edition.</p></sourceDesc>
  </fileDesc>
</teiHeader>
<text><body>
<div type="commentary"/>
</body></text>
</TEI>
