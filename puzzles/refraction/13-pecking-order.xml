<!-- A long mirror can only bite from the edge of a fan, so an inner colour must leave with the outer ones, and be parted from them afterwards. -->
<!-- Foothold: the inner colours' targets lie nearest the prism, where the outer colours still cover them. -->
<!-- Lure: one mirror takes red and orange straight home, but too far along to free the yellow beneath them. -->
<puzzle format="1" id="pecking-order" title="Pecking Order" requires="dispersion reflection"
        nudge="Yellow cannot leave before red and orange. Bite off all three, and then bite again.">
  <laser x="1.62" y="6.95" angle="37.3" color="white"/>
  <prism x="4.8" y="9" angle="105.3" side="3.5" dispersion="0.07"/>
  <target x="22" y="15.7" radius="0.8" needs="violet"/>
  <target x="11.45" y="16.2" radius="0.9" needs="cyan blue"/>
  <target x="29.5" y="9.2" radius="0.8" needs="green"/>
  <target x="15" y="1.8" radius="0.9" needs="yellow"/>
  <target x="22" y="3.9" radius="1.1" needs="red orange"/>
  <wall x="4.5" y="16.5" width="9" height="3"/>
  <wall x="2.5" y="13.5" width="5" height="3"/>
  <wall x="29" y="16.5" width="6" height="3"/>
  <wall x="30.5" y="13.5" width="3" height="3"/>
  <wall x="6.5" y="1.5" width="13" height="3"/>
  <wall x="2.5" y="4" width="5" height="2"/>
  <wall x="29" y="1.5" width="6" height="3"/>
  <wall x="30.5" y="4.5" width="3" height="3"/>
  <tray>
    <mirror id="warm-bite" angle="135"/>
    <mirror id="cool-peck" angle="55"/>
    <mirror id="warm-peck" angle="125"/>
    <mirror id="cool-bite" angle="45"/>
  </tray>
  <solution>
    <move piece="warm-bite" x="15" y="10.53"/>
    <move piece="warm-peck" x="14.24" y="5.9"/>
    <move piece="cool-bite" x="11.44" y="7.96"/>
    <move piece="cool-peck" x="9.9" y="13.6"/>
  </solution>
</puzzle>
