<!-- A convex lens gathers parallel beams on its own axis, not on theirs, where one small filter cleans them all, and a weaker lens sets them parallel again. -->
<puzzle format="1" id="eye-of-the-needle" title="Eye of the Needle" width="28" height="16" intro="A convex lens brings parallel beams to a point. The rounder it is, the sooner." nudge="Line each lens up with the hole, not with the beams. The filter is small: where are the beams closest?" requires="strong weak">
  <laser x="2" y="11.2" color="red orange"/>
  <laser x="2" y="10.4" color="yellow"/>
  <laser x="2" y="9.6" color="cyan"/>
  <laser x="2" y="8.8" color="blue violet"/>
  <wall x="11" y="12.75" width="0.6" height="6.5"/>
  <wall x="11" y="4.25" width="0.6" height="8.5"/>
  <wall x="5.35" y="2" width="10.7" height="4"/>
  <wall x="25.5" y="13.3" width="5" height="5.4"/>
  <wall x="25.5" y="1.7" width="5" height="3.4"/>
  <wall x="25.5" y="5.55" width="5" height="0.2"/>
  <wall x="25.5" y="7.3" width="5" height="0.2"/>
  <wall x="25.5" y="8.85" width="5" height="0.2"/>
  <target x="26.8" y="4.6" radius="0.5" needs="red"/>
  <target x="26.8" y="6.5" radius="0.5" needs="yellow"/>
  <target x="26.8" y="8.1" radius="0.5" needs="cyan"/>
  <target x="26.8" y="9.6" radius="0.5" needs="violet"/>
  <tray>
    <lens id="strong" angle="90" length="6.4" radius="12" index="2.1" dispersion="0"/>
    <lens id="weak" angle="90" length="10.4" radius="23" index="2.1" dispersion="0"/>
    <filter id="sieve" angle="90" length="1.6" passes="red yellow cyan violet"/>
  </tray>
  <solution>
    <move piece="strong" x="5.6" y="9"/>
    <move piece="weak" x="21" y="9"/>
    <move piece="sieve" x="12" y="8.8"/>
  </solution>
</puzzle>
