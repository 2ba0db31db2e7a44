<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="water" tilewidth="48" tileheight="48" tilecount="800" columns="16">
 <image source="../images/terrain-water.png" width="768" height="2400"/>
</tileset>
