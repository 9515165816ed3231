<!-- The short mirror must grow to turn the whole ribbon, so the long one must shrink to lift green out of it first. -->
<!-- Foothold: only the short mirror can turn light downward, and red and violet lie as far apart as their targets. -->
<!-- Lure: the grown mirror lights red and violet at once, but it cuts off green. -->
<puzzle format="1" id="cut-to-fit" title="Cut to Fit" width="24" height="14" requires="double-duty both-faces short long"
        intro="Pull the square handle to resize a mirror."
        nudge="One mirror must turn both red and violet. Green can still get home from its back.">
  <zone id="loft" x="8.25" y="11.65" width="9.5" height="3.9"/>
  <zone id="yard" x="8.25" y="6" width="9.5" height="7"/>
  <laser x="2" y="8.6" color="red"/>
  <laser x="2" y="7" color="green"/>
  <laser x="2" y="5.4" color="violet"/>
  <mirror id="short" x="20" y="10.5" angle="135" length="1.4" allow="move resize" rail="20,10.5 20,7 14,7" min-size="1" max-size="6.5"/>
  <mirror id="long" x="6" y="4.5" angle="45" length="5" allow="move resize" zone="yard" min-size="1.5" max-size="6"/>
  <mirror id="relay" x="11.5" y="10.5" angle="45" length="2" allow="move" zone="loft"/>
  <mirror x="16.5" y="12" angle="135" length="2"/>
  <target x="14.9" y="1.9" needs="red"/>
  <target x="18.1" y="1.9" needs="violet"/>
  <target x="22.3" y="7" needs="green"/>
  <wall x="6.5" y="1" width="13" height="2"/>
  <wall x="22" y="2" width="4" height="4"/>
  <wall x="22.5" y="13" width="3" height="2"/>
  <wall x="1.25" y="12.5" width="2.5" height="3"/>
  <solution>
    <move piece="short" x="16.5" y="7"/>
    <resize piece="short" size="5.8"/>
    <resize piece="long" size="2.5"/>
    <move piece="long" x="8" y="7"/>
    <move piece="relay" x="8" y="12"/>
  </solution>
</puzzle>
