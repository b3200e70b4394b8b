"""A creature's parts, from its genes. It faces right, and each part is measured from the bone it hangs on."""

from alife.ui.art.colours import darker
from alife.ui.art.creatures import face, head, limbs, trunk
from alife.ui.art.creatures.build import Bone
from alife.ui.art.creatures.pelt import Pelt
from alife.ui.art.sketch import Parts


class Coat(Pelt):
    """Sketches many creatures at once."""

    def parts(self) -> Parts:
        """[creature, part], from back to front. Those that a creature lacks are clear, or left out if all lack them."""
        self.sketch.shadow(52 + 30 * self.build.stoop + self.build.plump + 0.1 * self.build.neck)
        limbs.tail(self)
        limbs.arm(self, Bone.FAR_ARM, self.shade, darker(self.paws, 0.15))
        with self.sketch.silhouette(self.line):
            limbs.leg(self, Bone.FAR_LEG, Bone.FAR_SHIN, darker(self.fur, 0.35), darker(self.paws, 0.2))
        trunk.back_fin(self)
        trunk.body(self)
        trunk.shell(self)
        limbs.arm(self, Bone.NEAR_ARM, self.fur, self.paws)
        head.mane(self)
        head.plume(self)
        head.ear(self, Bone.FAR_EAR, self.shade)
        head.ear(self, Bone.NEAR_EAR, self.fur)
        head.gills(self)
        head.skull(self)
        head.markings(self)
        head.helmet(self)
        face.cheeks(self)
        face.eyes(self)
        face.mouth(self)
        face.nose(self)
        face.signs_of_age_and_sex(self)
        return self.sketch.parts()
