<!-- A ball bends every beam but the one through its centre, so both must be threaded on the beam that is already right. -->
<puzzle format="1" id="string-of-pearls" title="String of Pearls" width="24" height="13.5" intro="A ball bends light toward its centre, and more so near its rim." nudge="Yellow needs no bending at all. Where can it cross a ball and still go straight?" requires="left right double-duty">
  <zone id="band" x="12" y="7" width="17" height="6"/>
  <laser x="2" y="7" color="yellow"/>
  <laser x="6.8" y="12" angle="270" color="red"/>
  <laser x="17.2" y="2" angle="90" color="cyan"/>
  <mirror x="9" y="1.3" angle="-18" length="3.5"/>
  <mirror x="15" y="12.7" angle="-18" length="3.5"/>
  <ball id="left" x="11" y="6.2" radius="2" index="1.35" dispersion="0" allow="move" zone="band"/>
  <ball id="right" x="18" y="7.8" radius="2" index="1.35" dispersion="0" allow="move" zone="band"/>
  <target x="22" y="7" radius="0.7" needs="yellow"/>
  <target x="21.7" y="11.8" radius="0.7" needs="red"/>
  <target x="2.3" y="2.2" radius="0.7" needs="cyan"/>
  <solution>
    <move piece="right" x="16" y="7"/>
    <move piece="left" x="8" y="7"/>
  </solution>
</puzzle>
