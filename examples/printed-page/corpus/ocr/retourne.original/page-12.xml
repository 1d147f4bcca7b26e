<?xml version='1.0' encoding='UTF-8'?>
<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#">
  <Description>
    <MeasurementUnit>pixel</MeasurementUnit>
    <sourceImageInformation>
      <fileName>page-12.png</fileName>
    </sourceImageInformation>
  </Description>
  <Tags>
    <OtherTag ID="NumberingZone" LABEL="NumberingZone"/>
    <OtherTag ID="RunningTitleZone" LABEL="RunningTitleZone"/>
    <OtherTag ID="MainZone-Head" LABEL="MainZone-Head"/>
    <OtherTag ID="DropCapitalZone" LABEL="DropCapitalZone"/>
    <OtherTag ID="MainZone" LABEL="MainZone"/>
    <OtherTag ID="MarginTextZone" LABEL="MarginTextZone"/>
    <OtherTag ID="TableZone" LABEL="TableZone"/>
    <OtherTag ID="QuireMarksZone" LABEL="QuireMarksZone"/>
  </Tags>
  <Layout>
    <Page ID="p" PHYSICAL_IMG_NR="1" WIDTH="1200" HEIGHT="1320">
      <PrintSpace>
        <TextBlock ID="b0" TAGREFS="NumberingZone">
          <TextLine HPOS="285" VPOS="88" WIDTH="41" HEIGHT="58">
            <String CONTENT="12"/>
          </TextLine>
        </TextBlock>
        <TextBlock ID="b1" TAGREFS="RunningTitleZone">
          <TextLine HPOS="495" VPOS="92" WIDTH="385" HEIGHT="48">
            <String CONTENT="LES JEUX D’UN SOIR."/>
          </TextLine>
        </TextBlock>
        <TextBlock ID="b2" TAGREFS="MainZone-Head">
          <TextLine HPOS="466" VPOS="208" WIDTH="458" HEIGHT="77">
            <String CONTENT="LA RETOURNE."/>
          </TextLine>
        </TextBlock>
        <TextBlock ID="b3" TAGREFS="DropCapitalZone">
          <TextLine HPOS="290" VPOS="308" WIDTH="87" HEIGHT="136">
            <String CONTENT="C"/>
          </TextLine>
        </TextBlock>
        <TextBlock ID="b4" TAGREFS="MainZone">
          <TextLine HPOS="393" VPOS="328" WIDTH="715" HEIGHT="58">
            <String CONTENT="E jeu se joue à deux personnes, avec"/>
          </TextLine>
          <TextLine HPOS="393" VPOS="388" WIDTH="714" HEIGHT="58">
            <String CONTENT="un jeu entier (*). Chacun met un je-"/>
          </TextLine>
          <TextLine HPOS="285" VPOS="448" WIDTH="823" HEIGHT="58">
            <String CONTENT="ton à la poule, et reçoit une carte, qu’il peut"/>
          </TextLine>
          <TextLine HPOS="284" VPOS="508" WIDTH="704" HEIGHT="58">
            <String CONTENT="garder, ou changer en payant un jeton."/>
          </TextLine>
          <TextLine HPOS="334" VPOS="568" WIDTH="773" HEIGHT="58">
            <String CONTENT="Celui qui a le plus de points gagne la pou-"/>
          </TextLine>
          <TextLine HPOS="284" VPOS="628" WIDTH="619" HEIGHT="58">
            <String CONTENT="le, et voici ce que valent les cartes :"/>
          </TextLine>
        </TextBlock>
        <TextBlock ID="b5" TAGREFS="MarginTextZone">
          <TextLine HPOS="117" VPOS="396" WIDTH="78" HEIGHT="43">
            <String CONTENT="De la"/>
          </TextLine>
          <TextLine HPOS="116" VPOS="440" WIDTH="77" HEIGHT="43">
            <String CONTENT="mise."/>
          </TextLine>
        </TextBlock>
        <TextBlock ID="b6" TAGREFS="TableZone">
          <TextLine HPOS="397" VPOS="712" WIDTH="68" HEIGHT="53">
            <String CONTENT="L’as"/>
          </TextLine>
          <TextLine HPOS="741" VPOS="712" WIDTH="200" HEIGHT="53">
            <String CONTENT="onze points"/>
          </TextLine>
          <TextLine HPOS="397" VPOS="772" WIDTH="185" HEIGHT="53">
            <String CONTENT="Une figure"/>
          </TextLine>
          <TextLine HPOS="741" VPOS="772" WIDTH="174" HEIGHT="53">
            <String CONTENT="dix points"/>
          </TextLine>
          <TextLine HPOS="397" VPOS="832" WIDTH="173" HEIGHT="53">
            <String CONTENT="Les autres"/>
          </TextLine>
          <TextLine HPOS="740" VPOS="832" WIDTH="215" HEIGHT="53">
            <String CONTENT="leur nombre"/>
          </TextLine>
        </TextBlock>
        <TextBlock ID="b7" TAGREFS="MainZone">
          <TextLine HPOS="333" VPOS="920" WIDTH="774" HEIGHT="58">
            <String CONTENT="Si les points sont égaux, la poule demeure"/>
          </TextLine>
          <TextLine HPOS="285" VPOS="980" WIDTH="389" HEIGHT="58">
            <String CONTENT="pour le coup suivant."/>
          </TextLine>
        </TextBlock>
        <TextBlock ID="b8" TAGREFS="MarginTextZone">
          <TextLine HPOS="285" VPOS="1088" WIDTH="474" HEIGHT="43">
            <String CONTENT="(*) Celui de cinquante-deux cartes."/>
          </TextLine>
        </TextBlock>
        <TextBlock ID="b9" TAGREFS="QuireMarksZone">
          <TextLine HPOS="657" VPOS="1168" WIDTH="60" HEIGHT="48">
            <String CONTENT="A ij"/>
          </TextLine>
        </TextBlock>
      </PrintSpace>
    </Page>
  </Layout>
</alto>
