<!-- A ball swings every beam that grazes it a sixth of a turn toward itself, from any side, so eight balls make
     fourteen bends. -->
<!-- Foothold: Each clear target lies on a line that ends at the ball by its own target, so that is the beam's last
     stretch.
     Lure: Six balls bring both beams home and light the cyan clear target, but orange then misses its own. Each
     beam must go round a whole end of the room. -->
<puzzle format="1" id="orrery" title="Orrery" width="32" height="18" requires="refraction double-duty" intro="A beam that grazes a ball swings a sixth of a turn toward it." nudge="Work back from each target through its clear one, and let the two beams share their balls.">
  <sockets id="board" points="
    7.33974596216,14 13.11324865405,14 18.88675134595,14 24.66025403784,14
    5.89637028918,11.5 11.66987298108,11.5 14.55662432703,11.5 17.44337567297,11.5 20.33012701892,11.5 26.10362971082,11.5
    4.45299461621,9 10.2264973081,9 16,9 21.7735026919,9 27.54700538379,9
    5.89637028918,6.5 11.66987298108,6.5 14.55662432703,6.5 17.44337567297,6.5 20.33012701892,6.5 26.10362971082,6.5
    7.33974596216,4 13.11324865405,4 18.88675134595,4 24.66025403784,4"/>
  <laser x="7.20721420743" y="1.72955173281" angle="120" color="orange"/>
  <laser x="18.76928310068" y="1.29653903092" angle="60" color="cyan"/>
  <target x="13.23" y="16.7" radius="0.5" needs="orange"/>
  <target x="24.79" y="16.27" radius="0.5" needs="cyan"/>
  <target x="14.9" y="8.4" radius="0.45" needs="orange" clear="true"/>
  <target x="17.1" y="9.6" radius="0.45" needs="cyan" clear="true"/>
  <wall x="1" y="2" width="2" height="4"/>
  <wall x="1" y="16" width="2" height="4"/>
  <wall x="31" y="2" width="2" height="4"/>
  <wall x="31" y="16" width="2" height="4"/>
  <wall x="3" y="0.75" width="2" height="1.5"/>
  <wall x="3" y="17.25" width="2" height="1.5"/>
  <wall x="29" y="0.75" width="2" height="1.5"/>
  <wall x="29" y="17.25" width="2" height="1.5"/>
  <tray>
    <ball id="ball-1" radius="1.4" index="1.62910228444" dispersion="0" sockets="board"/>
    <ball id="ball-2" radius="1.4" index="1.62910228444" dispersion="0" sockets="board"/>
    <ball id="ball-3" radius="1.4" index="1.62910228444" dispersion="0" sockets="board"/>
    <ball id="ball-4" radius="1.4" index="1.62910228444" dispersion="0" sockets="board"/>
    <ball id="ball-5" radius="1.4" index="1.62910228444" dispersion="0" sockets="board"/>
    <ball id="ball-6" radius="1.4" index="1.62910228444" dispersion="0" sockets="board"/>
    <ball id="ball-7" radius="1.4" index="1.62910228444" dispersion="0" sockets="board"/>
    <ball id="ball-8" radius="1.4" index="1.62910228444" dispersion="0" sockets="board"/>
  </tray>
  <solution>
    <move piece="ball-1" x="7.34" y="4"/>
    <move piece="ball-2" x="24.66" y="14"/>
    <move piece="ball-3" x="13.11" y="14"/>
    <move piece="ball-4" x="18.89" y="4"/>
    <move piece="ball-5" x="24.66" y="4"/>
    <move piece="ball-6" x="7.34" y="14"/>
    <move piece="ball-7" x="27.55" y="9"/>
    <move piece="ball-8" x="4.45" y="9"/>
  </solution>
</puzzle>
