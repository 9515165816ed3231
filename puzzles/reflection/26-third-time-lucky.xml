<!-- An intensifier works at every pass, so it belongs where the beam crosses itself twice. -->
<puzzle format="1" id="third-time-lucky" title="Third Time Lucky" width="24" height="13.5" requires="boost double-duty"
        intro="An intensifier doubles the light. This target wants it eight times as bright."
        nudge="Eight is two, doubled and doubled again. Tie a knot in the beam first.">
  <laser x="3" y="2.25" angle="26.57" color="yellow"/>
  <mirror id="east" x="21" y="11.25" angle="100" length="2.4" allow="rotate"/>
  <mirror x="21" y="2.25" angle="31.7" length="2.4"/>
  <mirror id="west" x="3" y="11.25" angle="30" length="2.4" allow="rotate"/>
  <mirror x="12" y="12.25" angle="138.2" length="2.6"/>
  <wall x="10" y="1.75" width="0.8" height="3.5"/>
  <wall x="14" y="1.75" width="0.8" height="3.5"/>
  <wall x="5" y="6.75" width="4" height="1"/>
  <wall x="17.75" y="6.75" width="3.5" height="1"/>
  <target x="12" y="2.2" radius="0.9" needs="yellow" min-intensity="8"/>
  <tray>
    <intensifier id="boost" length="2.4"/>
  </tray>
  <solution>
    <rotate piece="east" angle="148.3"/>
    <rotate piece="west" angle="79.9"/>
    <move piece="boost" x="12" y="6.75"/>
  </solution>
</puzzle>
