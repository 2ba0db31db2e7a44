<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery-frost" tilewidth="606" tileheight="432" tilecount="29" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/frost-arrow-orange.png"/>
 </tile>
 <tile id="1" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/frost-arrow-pink.png"/>
 </tile>
 <tile id="2">
  <image width="606" height="158" source="images/frost-aurora.png"/>
 </tile>
 <tile id="3">
  <image width="224" height="196" source="images/frost-bear.png"/>
 </tile>
 <tile id="4">
  <image width="120" height="76" source="images/frost-boulders.png"/>
 </tile>
 <tile id="5">
  <image width="298" height="352" source="images/frost-castle.png"/>
 </tile>
 <tile id="6">
  <image width="158" height="58" source="images/frost-crags.png"/>
 </tile>
 <tile id="7">
  <image width="178" height="98" source="images/frost-flags.png"/>
 </tile>
 <tile id="8">
  <image width="156" height="214" source="images/frost-goat.png"/>
 </tile>
 <tile id="9">
  <image width="94" height="68" source="images/frost-holly.png"/>
 </tile>
 <tile id="10">
  <image width="246" height="170" source="images/frost-hot-spring.png"/>
 </tile>
 <tile id="11">
  <image width="112" height="118" source="images/frost-ice-spikes.png"/>
 </tile>
 <tile id="12">
  <image width="130" height="74" source="images/frost-icicles.png"/>
 </tile>
 <tile id="13">
  <image width="202" height="166" source="images/frost-igloo.png"/>
 </tile>
 <tile id="14">
  <image width="82" height="140" source="images/frost-lamp.png"/>
 </tile>
 <tile id="15">
  <image width="342" height="268" source="images/frost-lodge.png"/>
 </tile>
 <tile id="16">
  <image width="102" height="80" source="images/frost-logs.png"/>
 </tile>
 <tile id="17">
  <image width="286" height="264" source="images/frost-mammoth.png"/>
 </tile>
 <tile id="18">
  <image width="180" height="206" source="images/frost-moon.png"/>
 </tile>
 <tile id="19">
  <image width="136" height="162" source="images/frost-owl.png"/>
 </tile>
 <tile id="20">
  <image width="392" height="262" source="images/frost-peak.png"/>
 </tile>
 <tile id="21">
  <image width="176" height="152" source="images/frost-penguin.png"/>
 </tile>
 <tile id="22">
  <image width="152" height="210" source="images/frost-reindeer.png"/>
 </tile>
 <tile id="23">
  <image width="190" height="172" source="images/frost-sledge.png"/>
 </tile>
 <tile id="24">
  <image width="170" height="102" source="images/frost-stars.png"/>
 </tile>
 <tile id="25" type="ruby">
  <image width="412" height="432" source="images/frost-summit-ruby.png"/>
 </tile>
 <tile id="26">
  <image width="164" height="60" source="images/frost-tracks.png"/>
 </tile>
 <tile id="27">
  <image width="224" height="186" source="images/frost-waterfall.png"/>
 </tile>
 <tile id="28">
  <image width="236" height="256" source="images/frost-yeti.png"/>
 </tile>
</tileset>
