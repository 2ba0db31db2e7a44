<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery-cove" tilewidth="486" tileheight="426" tilecount="31" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/cove-arrow-green.png"/>
 </tile>
 <tile id="1" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/cove-arrow-orange.png"/>
 </tile>
 <tile id="2" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/cove-arrow-pink.png"/>
 </tile>
 <tile id="3" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/cove-arrow-red.png"/>
 </tile>
 <tile id="4" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/cove-arrow-teal.png"/>
 </tile>
 <tile id="5" type="arrow">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
  <image width="136" height="136" source="images/cove-arrow-violet.png"/>
 </tile>
 <tile id="6">
  <image width="138" height="98" source="images/cove-barrels.png"/>
 </tile>
 <tile id="7">
  <image width="84" height="66" source="images/cove-bottle.png"/>
 </tile>
 <tile id="8">
  <image width="320" height="200" source="images/cove-bridge.png"/>
 </tile>
 <tile id="9">
  <image width="226" height="280" source="images/cove-captain.png"/>
 </tile>
 <tile id="10">
  <image width="120" height="88" source="images/cove-coral.png"/>
 </tile>
 <tile id="11">
  <image width="172" height="154" source="images/cove-crab.png"/>
 </tile>
 <tile id="12">
  <image width="130" height="108" source="images/cove-dig.png"/>
 </tile>
 <tile id="13">
  <image width="128" height="54" source="images/cove-fish.png"/>
 </tile>
 <tile id="14">
  <image width="114" height="88" source="images/cove-hibiscus.png"/>
 </tile>
 <tile id="15">
  <image width="230" height="376" source="images/cove-lighthouse.png"/>
 </tile>
 <tile id="16">
  <image width="230" height="232" source="images/cove-mermaid.png"/>
 </tile>
 <tile id="17">
  <image width="200" height="208" source="images/cove-monkey.png"/>
 </tile>
 <tile id="18">
  <image width="310" height="268" source="images/cove-octopus.png"/>
 </tile>
 <tile id="19">
  <image width="188" height="210" source="images/cove-palm.png"/>
 </tile>
 <tile id="20">
  <image width="156" height="238" source="images/cove-parrot.png"/>
 </tile>
 <tile id="21">
  <image width="200" height="184" source="images/cove-rowboat.png"/>
 </tile>
 <tile id="22">
  <image width="126" height="128" source="images/cove-sandcastle.png"/>
 </tile>
 <tile id="23">
  <image width="160" height="148" source="images/cove-sea-rocks.png"/>
 </tile>
 <tile id="24">
  <image width="202" height="184" source="images/cove-shark.png"/>
 </tile>
 <tile id="25">
  <image width="90" height="50" source="images/cove-shells.png"/>
 </tile>
 <tile id="26">
  <image width="396" height="400" source="images/cove-ship.png"/>
 </tile>
 <tile id="27">
  <image width="294" height="264" source="images/cove-skull-rock.png"/>
 </tile>
 <tile id="28">
  <image width="376" height="266" source="images/cove-tavern.png"/>
 </tile>
 <tile id="29">
  <image width="146" height="138" source="images/cove-turtle.png"/>
 </tile>
 <tile id="30" type="ruby">
  <image width="486" height="426" source="images/cove-wreck-ruby.png"/>
 </tile>
</tileset>
