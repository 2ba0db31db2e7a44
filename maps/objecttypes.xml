<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="path" color="#a8744f"/>
 <objecttype name="start" color="#ffc933"/>
 <objecttype name="ruby" color="#e8264a"/>
 <objecttype name="square" color="#fff4d6"/>
 <objecttype name="star" color="#4f5bd5"/>
 <objecttype name="arrow" color="#19c9c0">
  <property name="to" type="object" default="0"/>
  <property name="trail" type="object" default="0"/>
  <property name="colour" type="color"/>
 </objecttype>
</objecttypes>
