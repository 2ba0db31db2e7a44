<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery-cave" tilewidth="408" tileheight="332" tilecount="34" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/cave-arrow-orange.png"/>
 </tile>
 <tile id="1" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/cave-arrow-pink.png"/>
 </tile>
 <tile id="2" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/cave-arrow-teal.png"/>
 </tile>
 <tile id="3">
  <image width="164" height="178" source="images/cave-axolotl.png"/>
 </tile>
 <tile id="4">
  <image width="186" height="144" source="images/cave-bat.png"/>
 </tile>
 <tile id="5">
  <image width="332" height="206" source="images/cave-bridge.png"/>
 </tile>
 <tile id="6">
  <image width="196" height="220" source="images/cave-cart.png"/>
 </tile>
 <tile id="7">
  <image width="108" height="108" source="images/cave-crystals-blue.png"/>
 </tile>
 <tile id="8">
  <image width="108" height="108" source="images/cave-crystals-gold.png"/>
 </tile>
 <tile id="9">
  <image width="108" height="108" source="images/cave-crystals-pink.png"/>
 </tile>
 <tile id="10">
  <image width="154" height="82" source="images/cave-eyes.png"/>
 </tile>
 <tile id="11">
  <image width="94" height="80" source="images/cave-fireflies.png"/>
 </tile>
 <tile id="12">
  <image width="246" height="192" source="images/cave-fossil.png"/>
 </tile>
 <tile id="13">
  <image width="80" height="52" source="images/cave-gems.png"/>
 </tile>
 <tile id="14" type="ruby">
  <image width="408" height="332" source="images/cave-geode-ruby.png"/>
 </tile>
 <tile id="15">
  <image width="204" height="150" source="images/cave-glow-worm.png"/>
 </tile>
 <tile id="16">
  <image width="246" height="180" source="images/cave-glow.png"/>
 </tile>
 <tile id="17">
  <image width="122" height="104" source="images/cave-glowcaps.png"/>
 </tile>
 <tile id="18">
  <image width="236" height="282" source="images/cave-golem.png"/>
 </tile>
 <tile id="19">
  <image width="254" height="270" source="images/cave-great-crystal.png"/>
 </tile>
 <tile id="20">
  <image width="92" height="118" source="images/cave-lantern.png"/>
 </tile>
 <tile id="21">
  <image width="134" height="68" source="images/cave-lava-stones.png"/>
 </tile>
 <tile id="22">
  <image width="352" height="236" source="images/cave-mine.png"/>
 </tile>
 <tile id="23">
  <image width="198" height="208" source="images/cave-mole.png"/>
 </tile>
 <tile id="24">
  <image width="266" height="268" source="images/cave-mushroom-inn.png"/>
 </tile>
 <tile id="25">
  <image width="238" height="214" source="images/cave-salamander.png"/>
 </tile>
 <tile id="26">
  <image width="200" height="150" source="images/cave-snail.png"/>
 </tile>
 <tile id="27">
  <image width="174" height="164" source="images/cave-spider.png"/>
 </tile>
 <tile id="28">
  <image width="222" height="208" source="images/cave-spring.png"/>
 </tile>
 <tile id="29">
  <image width="352" height="198" source="images/cave-stalactites.png"/>
 </tile>
 <tile id="30">
  <image width="130" height="148" source="images/cave-stalagmites.png"/>
 </tile>
 <tile id="31">
  <image width="164" height="170" source="images/cave-tall-caps.png"/>
 </tile>
 <tile id="32">
  <image width="138" height="100" source="images/cave-vent.png"/>
 </tile>
 <tile id="33">
  <image width="270" height="166" source="images/cave-wall.png"/>
 </tile>
</tileset>
